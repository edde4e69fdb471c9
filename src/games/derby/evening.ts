/** What is scored over several matches. */
import { AWAY, HOME, type Pair } from "../../core/table.ts";

/** One person plays this many derbies. */
export const SOLO_DERBIES = 5;

export function soloPoints(score: Readonly<Pair<number>>): number {
  return score[HOME] > score[AWAY] ? 3 : score[HOME] === score[AWAY] ? 1 : 0;
}

/** Of all the scores so far, those of the run that the latest belongs to. A sixth derby starts a new run. */
export function presentRun<Score>(scores: readonly Score[]): Score[] {
  return scores.slice(Math.floor(Math.max(0, scores.length - 1) / SOLO_DERBIES) * SOLO_DERBIES);
}

interface Glory {
  readonly name: string;
  readonly points: number;
}

/** Each person's glory added up, most first. */
export function eveningGlory(won: readonly Glory[]): Glory[] {
  const totals = new Map<string, number>();
  for (const { name, points } of won) totals.set(name, (totals.get(name) ?? 0) + points);
  return [...totals].map(([name, points]) => ({ name, points })).sort((a, b) => b.points - a.points);
}
