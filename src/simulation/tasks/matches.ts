import { BulkTable } from "../../core/bulk-table.ts";
import type { BotName, Occasion, Setup } from "../../core/game.ts";
import type { Key } from "../../core/random.ts";
import { AWAY, HOME } from "../../core/table.ts";
import { loadGame } from "../../games/registry.ts";
import { addResult, addStatistics, noTotals, type Totals } from "../totals.ts";

export interface Batch {
  /** The same in all batches of one simulation. */
  readonly job: string;
  readonly game: string;
  readonly setup: Setup;
  readonly occasion: Occasion;
  readonly bots: readonly BotName[];
  readonly key: Key;
  readonly firstRun: number;
  readonly count: number;
}

/** Each batch brings a fresh copy of the setup, which would be compiled again. */
let latest: { readonly job: string; readonly kit: unknown } | undefined;

export default async function matches(batch: Batch): Promise<Totals> {
  const { job, setup, occasion, key, firstRun, count } = batch;
  const game = await loadGame(batch.game);
  if (latest?.job !== job) latest = { job, kit: game.prepare(setup) };
  const { kit } = latest;
  const bots = Array.from(batch.bots, (name) => game.bots[name]);
  const table = new BulkTable(game, bots);
  const totals = noTotals();
  for (let run = firstRun; run < firstRun + count; run++) {
    table.reseed(key, run);
    let result = table.playMatch(kit, occasion);
    while (result.void) result = table.playMatch(kit, occasion);
    addResult(totals, result);
    addStatistics(totals, HOME, game.statistics(table.state, HOME), game.playerColumns.length);
    addStatistics(totals, AWAY, game.statistics(table.state, AWAY), game.playerColumns.length);
  }
  return totals;
}
