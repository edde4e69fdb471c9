import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import type { Piscina } from "piscina";
import { Refusal } from "../core/refusal.ts";
import { runTask, type TaskInput, type TaskName, type TaskOutput } from "./task.ts";

export const MOST_WORKERS = 64;

/** Runs the modules in `tasks/`. With no threads, they run in this one, which saves a short job the start-up. */
export class WorkerPool {
  private piscina: Promise<Piscina> | undefined;

  constructor(readonly threads: number = Math.min(availableParallelism(), MOST_WORKERS)) {}

  async run<Name extends TaskName>(name: Name, input: TaskInput<Name>): Promise<TaskOutput<Name>> {
    const { output, refusal } =
      this.threads === 0 ? await runTask({ name, input }) : await (await this.workers()).run({ name, input });
    if (refusal !== undefined) throw new Refusal(refusal);
    return output;
  }

  /** Works through `jobs` with one in hand for each thread, so that memory stays flat and `signal` stops it soon. */
  async each<Job>(jobs: Iterable<Job>, work: (job: Job) => Promise<void>, signal?: AbortSignal): Promise<void> {
    const queue = (function* () {
      yield* jobs;
    })();
    const lane = async (): Promise<void> => {
      for (const job of queue) {
        signal?.throwIfAborted();
        await work(job);
      }
    };
    await Promise.all(Array.from({ length: Math.max(1, this.threads) }, lane));
  }

  async close(): Promise<void> {
    await (await this.piscina)?.destroy();
  }

  private workers(): Promise<Piscina> {
    this.piscina ??= import("piscina").then(
      ({ Piscina }) =>
        new Piscina({
          filename: createRequire(import.meta.url).resolve("#worker"),
          minThreads: 0,
          maxThreads: this.threads,
          idleTimeout: 60_000,
        }),
    );
    return this.piscina;
  }
}
