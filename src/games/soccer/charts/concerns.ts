import type { Condition } from "./chart.ts";

/** A bit for each reason to look twice at a cell. A sheet holds those that apply to its side, and a cell its own. */
export const CONCERN: Record<Condition | "eventful" | "teamCard", number> = {
  heavilyFavoured: 1,
  favoured: 2,
  underdog: 4,
  heavyUnderdog: 8,
  heavyUnderdogUnlessLevel: 16,
  late: 32,
  push: 64,
  shootOut: 128,
  /** It does more than keep or lose the ball, which always matters. */
  eventful: 256,
  teamCard: 512,
};
