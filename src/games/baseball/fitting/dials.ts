import type { Tactics } from "../real-season.ts";

/** What cannot be worked out from the cards alone, and is set by trial games. */
export interface Dials {
  /** As in `Era`, before rounding. */
  readonly running: number;
  readonly doublePlays: number;
  /** The share of each fielder's errors that his rating is to give. */
  readonly errors: number;
  readonly tactics: Tactics;
}

export const FIRST_DIALS: Dials = { running: 0, doublePlays: 0, errors: 0.92, tactics: { steal: 1, bunt: 1, walk: 1 } };
