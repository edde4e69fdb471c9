import type { Rare } from "./rare.ts";

export interface Story {
  readonly title: string;
  /** Told as the play begins. */
  readonly story: string;
  /** How to settle it at a table. */
  readonly rule: string;
  play(rare: Rare): void;
}

export interface Entry extends Story {
  /** Red and White: read as tens and units with the bases empty, and otherwise added. */
  readonly roll: number;
  readonly outs: readonly number[];
}

export const ANY_OUTS = [0, 1, 2];
export const UNDER_TWO = [0, 1];

export function entry(roll: number, outs: number | readonly number[], story: Story): Entry {
  return { roll, outs: typeof outs === "number" ? [outs] : outs, ...story };
}

/** One entry for each number of outs, from 0, which differ only in the fielder. */
export function byOuts(roll: number, fielders: readonly number[], story: (fielder: number) => Story): Entry[] {
  return fielders.map((fielder, outs) => entry(roll, outs, story(fielder)));
}
