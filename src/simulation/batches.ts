import { clamp } from "../core/arithmetic.ts";
import type { WorkerPool } from "./pool.ts";

/** Long enough to make a batch's overhead small, short enough for a smooth progress bar and a quick stop. */
const BATCH_MILLISECONDS = 200;

export interface Batching {
  readonly signal?: AbortSignal;
  readonly onProgress?: (done: number) => void;
}

/** Shares `total` runs out among the pool's threads, in batches whose size follows the time that they take. */
export async function inBatches(
  pool: WorkerPool,
  total: number,
  play: (firstRun: number, count: number) => Promise<void>,
  { signal, onProgress }: Batching,
): Promise<void> {
  const lanes = clamp(total, 1, pool.threads);
  let size = 1;
  let done = 0;
  function* batches(): Generator<[firstRun: number, count: number]> {
    for (let next = 0; next < total; ) {
      // Batches shrink towards the end, so that the threads finish together.
      const count = Math.ceil(Math.min(size, Math.max(size / 16, (total - next) / (2 * lanes)), total - next));
      yield [next, count];
      next += count;
    }
  }
  await pool.each(
    batches(),
    async ([firstRun, count]) => {
      const begun = performance.now();
      await play(firstRun, count);
      size = Math.min(count * 8, (count * BATCH_MILLISECONDS) / (performance.now() - begun));
      done += count;
      onProgress?.(done);
    },
    signal,
  );
}
