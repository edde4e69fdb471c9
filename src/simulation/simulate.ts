import { type BotName, FRIENDLY, type Game, type Occasion, type Setup } from "../core/game.ts";
import { keyFrom } from "../core/random.ts";
import { Refusal } from "../core/refusal.ts";
import { WorkerPool } from "./pool.ts";
import { type Summary, summarise } from "./summary.ts";
import type matchesTask from "./tasks/matches.ts";
import { addTotals, noTotals } from "./totals.ts";

export const MOST_MATCHES = 1_000_000_000;
/** Long enough to make a batch's overhead small, short enough for a smooth progress bar and a quick stop. */
const BATCH_MILLISECONDS = 200;

export interface Simulation {
  readonly matches: number;
  readonly seed?: number;
  readonly bots?: readonly BotName[];
  readonly occasion?: Occasion;
  /** Without one, the matches are played in this thread. */
  readonly pool?: WorkerPool;
  readonly signal?: AbortSignal;
  readonly onProgress?: (done: number) => void;
}

/** Plays one setup many times. Each match has its own generator, so a seed gives one result however the work is split. */
export async function simulate(game: Game, setup: Setup, simulation: Simulation): Promise<Summary> {
  const { matches, bots = ["quick"], occasion = FRIENDLY, pool = new WorkerPool(0) } = simulation;
  if (!Number.isInteger(matches) || matches < 1 || matches > MOST_MATCHES)
    throw new Refusal(`Simulate from 1 to ${MOST_MATCHES} matches.`);
  const common = { game: game.id, setup, occasion, bots, key: keyFrom(simulation.seed) };
  const play = (firstRun: number, count: number): ReturnType<typeof matchesTask> =>
    pool.run<typeof matchesTask>("matches", { ...common, firstRun, count });
  const lanes = Math.max(1, Math.min(pool.threads, matches));
  await Promise.all(Array.from({ length: lanes }, () => play(0, 0)));

  const totals = noTotals();
  const start = performance.now();
  let size = 1;
  let done = 0;
  function* batches(): Generator<[firstRun: number, count: number]> {
    for (let next = 0; next < matches; ) {
      // Batches shrink towards the end, so that the threads finish together.
      const count = Math.ceil(Math.min(size, Math.max(size / 16, (matches - next) / (2 * lanes)), matches - next));
      yield [next, count];
      next += count;
    }
  }
  await pool.each(
    batches(),
    async ([firstRun, count]) => {
      const begun = performance.now();
      addTotals(totals, await play(firstRun, count));
      size = Math.min(count * 8, (count * BATCH_MILLISECONDS) / (performance.now() - begun));
      done += count;
      simulation.onProgress?.(done);
    },
    simulation.signal,
  );
  return summarise(game, setup, totals, (performance.now() - start) / 1000);
}
