import * as z from "zod";

/** How a club really used a player over `Team.games` games. The computer manager follows it; no rule reads it. */
export interface Usage {
  /** Starts by scorer's position less one: pitcher first, the designated hitter tenth. */
  readonly starts: readonly number[];
  readonly games: number;
  readonly pa: number;
  readonly pinchHits: number;
  readonly pinchRuns: number;
  /** Tries at a steal, sacrifice bunts and intentional walks, each for every thousand chances. */
  readonly steals: number;
  readonly bunts: number;
  readonly feared: number;
  /** His place in the order, 1 to 9. */
  readonly slot: number;
  readonly pitching?: PitchingUsage;
  /** The first and last day of the season with this club, for a player who also had another. */
  readonly from?: number;
  readonly until?: number;
  /** He played more for another club that year, so outside a season he is with that one. */
  readonly elsewhere?: boolean;
}

export interface PitchingUsage {
  readonly reliefs: number;
  readonly outs: number;
  readonly completeGames: number;
  readonly saves: number;
}

const count = z.number().int().min(0).max(100_000);

export const usageSchema = z.object({
  starts: z.array(count).length(10),
  games: count,
  pa: count,
  pinchHits: count,
  pinchRuns: count,
  steals: count,
  bunts: count,
  feared: count,
  slot: z.number().int().min(1).max(9),
  pitching: z.object({ reliefs: count, outs: count, completeGames: count, saves: count }).optional(),
  from: count.optional(),
  until: count.optional(),
  elsewhere: z.boolean().optional(),
});
