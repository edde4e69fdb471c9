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

function addInto(sums: number[], values: readonly number[], from = 0, to = values.length): void {
  while (sums.length < values.length) sums.push(0);
  for (let i = from; i < to; i++) sums[i] += values[i];
}

export function addResult({ outcomes, scores }: Totals, { winner, score }: Result): void {
  outcomes[winner === null ? 1 : winner * 2]++;
  scores[Math.min(score[0], TOP_SCORE) * (TOP_SCORE + 1) + Math.min(score[1], TOP_SCORE)]++;
}

/** `columns` is the number of figures that each player has. */
export function addStatistics(
  totals: Totals,
  side: Side,
  { team, players, appeared }: Statistics,
  columns: number,
): void {
  addInto(totals.team[side], team);
  if (!appeared) addInto(totals.players[side], players);
  else for (const player of appeared) addInto(totals.players[side], players, player * columns, (player + 1) * columns);
  const squares = totals.teamSquares[side];
  for (let i = 0; i < team.length; i++) squares[i] = (squares[i] ?? 0) + team[i] * team[i];
}

export function addTotals(totals: Totals, more: Totals): void {
  addInto(totals.outcomes, more.outcomes);
  addInto(totals.scores, more.scores);
  for (const part of ["team", "teamSquares", "players"] as const)
    for (const side of SIDES) addInto(totals[part][side], more[part][side]);
}
