import { DESIGNATED_HITTER, PITCHER, POSITION_CODES } from "../positions.ts";
import type { RealLine } from "../real-season.ts";
import { share, sum } from "./arithmetic.ts";
import type { PlayerLines } from "./lines.ts";

const TURNS_A_START = 4.2;

/** His starts at each of `fielding`, estimated where the book has only games. */
export function startsAt({ fielding, batting, pitching, started }: PlayerLines): number[] {
  const known = fielding.map(({ position, starts }) =>
    position === PITCHER ? (pitching?.gs ?? 0) : position === DESIGNATED_HITTER && !starts ? undefined : starts,
  );
  const games = sum(fielding, (line, index) => (known[index] === undefined ? line.games : 0));
  // Each game that he did not start gave him about one turn at bat.
  const all = started || (batting.pa - batting.g) / (TURNS_A_START - 1);
  const part = Math.min(1, share(Math.max(0, all - sum(known, (starts) => starts ?? 0)), games));
  return fielding.map((line, index) => known[index] ?? line.games * part);
}

export function realLineOf(lines: PlayerLines): RealLine {
  const { batting, pitching, fielding, pinchHits, pinchRuns, stays, elsewhere } = lines;
  const byPosition = (counts: readonly number[]): RealLine["games"] =>
    Object.fromEntries(
      fielding.map(({ position }, index) => [POSITION_CODES[position], Math.round(counts[index])]).filter(([, n]) => n),
    );
  const games = byPosition(fielding.map((line) => line.games));
  return { batting, pitching, games, starts: byPosition(startsAt(lines)), pinchHits, pinchRuns, stays, elsewhere };
}
