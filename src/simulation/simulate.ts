import { clamp } from "../core/arithmetic.ts";
import { type BotName, FRIENDLY, type Game, type Occasion, type Setup } from "../core/game.ts";
import { keyFrom } from "../core/random.ts";
import { Refusal } from "../core/refusal.ts";
import { type Batching, inBatches } from "./batches.ts";
import { WorkerPool } from "./pool.ts";
import { type Summary, summarise } from "./summary.ts";
import { addTotals, noTotals, type Totals } from "./totals.ts";

export const MOST_MATCHES = 1_000_000_000;

export interface Simulation extends Batching {
  readonly matches: number;
  readonly seed?: number;
  readonly bots?: readonly BotName[];
  readonly occasion?: Occasion;
  /** Without one, the matches are played in this thread. */
  readonly pool?: WorkerPool;
}

/** Plays one setup many times. Each match has its own generator, so a seed gives one result however the work is split. */
export async function simulate(game: Game, setup: Setup, simulation: Simulation): Promise<Summary> {
  const { matches, bots = ["quick"], occasion = FRIENDLY, pool = new WorkerPool(0) } = simulation;
  if (!Number.isInteger(matches) || matches < 1 || matches > MOST_MATCHES)
    throw new Refusal(`Simulate from 1 to ${MOST_MATCHES} matches.`);
  const common = { job: crypto.randomUUID(), game: game.id, setup, occasion, bots, key: keyFrom(simulation.seed) };
  const play = (firstRun: number, count: number): Promise<Totals> =>
    pool.run("matches", { ...common, firstRun, count });
  // An empty batch for each thread, so that the time reported leaves start-up aside.
  const lanes = clamp(matches, 1, pool.threads);
  await Promise.all(Array.from({ length: lanes }, () => play(0, 0)));

  const totals = noTotals();
  const start = performance.now();
  await inBatches(pool, matches, async (firstRun, count) => addTotals(totals, await play(firstRun, count)), simulation);
  return summarise(game, setup, totals, (performance.now() - start) / 1000);
}
