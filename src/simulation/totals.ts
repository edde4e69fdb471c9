import type { Result, Statistics } from "../core/game.ts";
import { type Pair, SIDES, type Side } from "../core/table.ts";

/** Scores above this share the last row or column of the grid. */
export const TOP_SCORE = 30;

/** Sums of whole numbers over many matches, so that the order of adding cannot matter. */
export interface Totals {
  /** Home wins, draws, away wins. */
  readonly outcomes: number[];
  /** Matches by score, at `home * (TOP_SCORE + 1) + away`. */
  readonly scores: number[];
  readonly team: Pair<number[]>;
  readonly teamSquares: Pair<number[]>;
  readonly players: Pair<number[]>;
}

export function noTotals(): Totals {
  return {
    outcomes: [0, 0, 0],
    scores: new Array((TOP_SCORE + 1) ** 2).fill(0),
    team: [[], []],
    teamSquares: [[], []],
    players: [[], []],
  };
}

function addInto(sums: number[], values: readonly number[]): void {
  while (sums.length < values.length) sums.push(0);
  for (let i = 0; i < values.length; i++) sums[i] += values[i];
}

export function addResult({ outcomes, scores }: Totals, { winner, score }: Result): void {
  outcomes[winner === null ? 1 : winner * 2]++;
  scores[Math.min(score[0], TOP_SCORE) * (TOP_SCORE + 1) + Math.min(score[1], TOP_SCORE)]++;
}

export function addStatistics(totals: Totals, side: Side, { team, players }: Statistics): void {
  addInto(totals.team[side], team);
  addInto(totals.players[side], players);
  const squares = totals.teamSquares[side];
  for (let i = 0; i < team.length; i++) squares[i] = (squares[i] ?? 0) + team[i] * team[i];
}

export function addTotals(totals: Totals, more: Totals): void {
  addInto(totals.outcomes, more.outcomes);
  addInto(totals.scores, more.scores);
  for (const part of ["team", "teamSquares", "players"] as const)
    for (const side of SIDES) addInto(totals[part][side], more[part][side]);
}
