import { BulkTable } from "../../src/core/bulk-table.ts";
import { keyFrom } from "../../src/core/random.ts";
import { setUp } from "../../src/core/setup.ts";
import { botWith, type Temperament } from "../../src/games/derby/bots.ts";
import { derby } from "../../src/games/derby/game.ts";

/** The share of halves in which a team of this temperament passes the test, under the default rules. */
export function passRate(temperament: Temperament, matches: number, seed: number): number {
  const kit = derby.prepare(setUp(derby));
  const table = new BulkTable(derby, [botWith(temperament)]);
  const key = keyFrom(seed);
  let passed = 0;
  for (let run = 0; run < matches; run++) {
    table.reseed(key, run);
    table.playMatch(kit);
    passed += table.state.common.reports.filter((report) => report.passed).length;
  }
  return passed / (2 * matches);
}
