import type { Absence, ClubLife, Occasion } from "../../../core/game.ts";
import type { Random } from "../../../core/random.ts";
import type { Side } from "../../../core/table.ts";
import { enduranceLeft, mayLeave } from "../allowed.ts";
import type { Kit } from "../kit.ts";
import { PITCHER } from "../positions.ts";
import type { DefenceCall, OffenceCall, Vacancy } from "../questions.ts";
import { type Baseball, type LineUp, READY, type State } from "../state.ts";

export interface Club {
  absences: Omit<Absence, "side">[];
}

export type Plan = null;

export const clubs: ClubLife<Baseball> = {
  books: { scoreName: "Runs", compared: { league: [], players: [] }, leaders: [] },
  begin: () => ({ absences: [] }),
  carry(club, _team, { side, result }) {
    const served = club.absences.map((absence) => ({ ...absence, matches: absence.matches - 1 }));
    club.absences = [...served, ...result.absences.filter((absence) => absence.side === side)].filter(
      ({ matches }) => matches > 0,
    );
  },
  absent: (club) => club.absences,
};

/** The day's line-up and active roster, and whatever the manager wants to remember during the game. */
export function openGame(kit: Kit, _occasion: Occasion<Baseball>, side: Side): { lineUp: LineUp; plan: Plan } {
  const cards = kit.cards[side];
  const reserves = cards.map((_, player) => player);
  const take = (position: number): number =>
    reserves.splice(
      Math.max(
        0,
        reserves.findIndex((player) => cards[player].rated[position]),
      ),
      1,
    )[0];
  const pitcher = take(PITCHER);
  const positions = [8, 4, 9, 3, 7, 5, 2, 6, kit.designatedHitter ? 10 : PITCHER];
  const order = positions.map((position) => (position === PITCHER ? pitcher : take(position)));
  return { lineUp: { order, positions, pitcher, reserves }, plan: null };
}

export function defenceCall(state: State, side: Side, _random: Random): DefenceCall | undefined {
  const { status, field } = state.dugouts[side];
  if (enduranceLeft(state, side) > 0 || !mayLeave(state, side, field[PITCHER])) return undefined;
  const player = state.kit.cards[side].findIndex((card, at) => card.pitches && status[at] === READY);
  return player < 0 ? undefined : { kind: "substitute", leaves: field[PITCHER], player };
}

export function offenceCall(_state: State, _side: Side, _random: Random): OffenceCall | undefined {
  return undefined;
}

/** The player who fills a vacancy. */
export function fillVacancy(state: State, side: Side, { candidates, position }: Vacancy, _random: Random): number {
  return candidates.find((player) => state.kit.cards[side][player].rated[position]) ?? candidates[0];
}
