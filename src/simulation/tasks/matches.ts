import { BulkTable } from "../../core/bulk-table.ts";
import type { BotName, Occasion, Setup } from "../../core/game.ts";
import type { Key } from "../../core/random.ts";
import { AWAY, HOME } from "../../core/table.ts";
import { loadGame } from "../../games/registry.ts";
import { addResult, addStatistics, noTotals, type Totals } from "../totals.ts";

export interface Batch {
  readonly game: string;
  readonly setup: Setup;
  readonly occasion: Occasion;
  readonly bots: readonly BotName[];
  readonly key: Key;
  readonly firstRun: number;
  readonly count: number;
}

export default async function matches(batch: Batch): Promise<Totals> {
  const { setup, occasion, key, firstRun, count } = batch;
  const game = await loadGame(batch.game);
  const kit = game.prepare(setup);
  const table = new BulkTable(
    game,
    batch.bots.map((name) => game.bots[name]),
  );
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
