import type { ClubLife, Game, GameTypes, Result, Statistics } from "../core/game.ts";
import { SIDES, type Side } from "../core/table.ts";
import { type Competition, clubLife, type Outcome } from "./competition.ts";
import { unpack } from "./packed-statistics.ts";

/** What one team carries through a competition, and the day on which it last played. */
export interface ClubState {
  readonly club: unknown;
  day: number;
}

export function newClub(game: Game, { teams, rules }: Competition, team: number): ClubState {
  return { club: clubLife(game).begin(teams[team], rules), day: 0 };
}

export function carry(
  life: ClubLife<GameTypes>,
  state: ClubState,
  team: Competition["teams"][number],
  side: Side,
  result: Result,
  statistics: Statistics | undefined,
  day: number,
  seriesLeft: number,
): void {
  state.day = day;
  life.carry(state.club, team, { side, result, statistics, day, seriesLeft });
}

/** A club is never stored, but always folded from its outcomes in the order of play, so corrections reach it. */
export function foldClub(game: Game, competition: Competition, outcomes: readonly Outcome[], team: number): ClubState {
  const state = newClub(game, competition, team);
  const squad = competition.teams[team];
  const figures = squad.players.length * game.playerColumns.length;
  for (const { fixture, teams, result, statistics, day } of outcomes)
    for (const side of SIDES) {
      if (teams[side] !== team) continue;
      const { seriesLeft = 0 } = competition.fixtures[fixture];
      carry(
        clubLife(game),
        state,
        squad,
        side,
        result,
        statistics && unpack(statistics[side], figures),
        day,
        seriesLeft,
      );
    }
  return state;
}
