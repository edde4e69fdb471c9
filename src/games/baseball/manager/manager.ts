/** The computer manager. He uses his players much as the real club did, and is asked before every batter. */
import type { Occasion } from "../../../core/game.ts";
import type { Random } from "../../../core/random.ts";
import type { Side } from "../../../core/table.ts";
import { hasTactics, mayLeave } from "../allowed.ts";
import { best, sum } from "../fitting/arithmetic.ts";
import type { Kit } from "../kit.ts";
import { PITCHER } from "../positions.ts";
import type { Answer, DefenceCall, OffenceCall, Vacancy } from "../questions.ts";
import type { Baseball, LineUp, State } from "../state.ts";
import { doubleSwitch, eagerness, lateFielder, pinchHitter, pinchRunner } from "./bench.ts";
import { bestReliever, reliever, whim } from "./bullpen.ts";
import { friendlyLineUp, lineUpFor } from "./line-up.ts";
import { NOBODY } from "./squad.ts";
import { defensivePlay, runningPlay } from "./tactics.ts";

export { type Club, clubs } from "./club.ts";

export type Plan = null;

/** The day's line-up and active roster. */
export function openGame(kit: Kit, occasion: Occasion<Baseball>, side: Side): { lineUp: LineUp; plan: Plan } {
  return { lineUp: lineUpFor(kit, occasion, side), plan: null };
}

/** Outside a season there is no rotation to follow, so the starter is drawn by his real starts. */
export function lineUpCall(state: State, side: Side, random: Random): Answer | undefined {
  const { clubs, lineUps } = state.occasion;
  if (clubs || lineUps?.[side]) return undefined;
  const rotation = state.kit.squads[side].rotation.filter(({ elsewhere }) => !elsewhere);
  let draw = whim(random) * sum(rotation, ({ starts }) => starts[PITCHER]);
  for (const { player, starts } of rotation) {
    draw -= starts[PITCHER];
    if (draw < 0) return { kind: "line-up", lineUp: friendlyLineUp(state.kit, side, player) };
  }
  return undefined;
}

export function defenceCall(state: State, side: Side, random: Random): DefenceCall | undefined {
  const player = reliever(state, side, random);
  const leaves = state.dugouts[side].field[PITCHER];
  if (player !== NOBODY && mayLeave(state, side, leaves))
    return allowed(state, side, doubleSwitch(state, side, player, random)) ?? { kind: "substitute", leaves, player };
  if (state.occupied > 1) {
    const call = defensivePlay(state, side, random);
    return call && (call.kind === "walk" || hasTactics(state, side)) ? call : undefined;
  }
  const inningBegins = state.outs === 0 && state.occupied === 0;
  return inningBegins && state.inning >= 7 ? allowed(state, side, lateFielder(state, side, random)) : undefined;
}

export function offenceCall(state: State, side: Side, random: Random): OffenceCall | undefined {
  const runner = state.inning >= 8 ? pinchRunner(state, side, random) : undefined;
  const change = allowed(state, side, runner ?? pinchHitter(state, side, random));
  if (change || state.occupied === 0) return change;
  const call = runningPlay(state, side, random);
  return call && hasTactics(state, side) ? call : undefined;
}

function allowed<Call extends Answer>(state: State, side: Side, call: Call | undefined): Call | undefined {
  return call && "leaves" in call && !mayLeave(state, side, call.leaves) ? undefined : call;
}

/** The player who fills a vacancy. */
export function fillVacancy(state: State, side: Side, vacancy: Vacancy, random: Random): number {
  const { candidates, position, role: job, mayStay, player } = vacancy;
  const { cards, roles } = state.kit.squads[side];
  if (position === PITCHER && job === "field") {
    const rested = bestReliever(state, side, random, false);
    const pitcher = rested === NOBODY ? bestReliever(state, side, random, true) : rested;
    return candidates.includes(pitcher) ? pitcher : candidates[0];
  }
  const suited = (candidate: number): boolean =>
    roles[candidate].hitter && (position === PITCHER || cards[candidate].rated[position]);
  if (mayStay && !candidates.some(suited)) return player;
  const claim = (candidate: number): number => {
    const role = roles[candidate];
    const skill = job === "run" ? cards[candidate].speed / 10 : role.bat;
    return 8 * Number(suited(candidate)) + 4 * Number(role.hitter) + eagerness(state, side, role) + skill;
  };
  return best(candidates, claim) ?? candidates[0];
}
