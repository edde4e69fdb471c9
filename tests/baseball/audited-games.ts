import { BulkTable } from "../../src/core/bulk-table.ts";
import { type BotName, FRIENDLY } from "../../src/core/game.ts";
import { keyFrom } from "../../src/core/random.ts";
import type { Rules } from "../../src/core/rule-options.ts";
import { builtInTeams, setUp } from "../../src/core/setup.ts";
import { baseball } from "../../src/games/baseball/game.ts";
import { misplaced, unbalanced } from "./audit.ts";

/** Plays games all round the built-in league, checking after every play, and lists what was wrong. */
export function faultsIn(games: number, rules: Rules, bot: BotName = "quick"): string[] {
  const teams = builtInTeams(baseball);
  const kits = teams.map((home, at) => {
    const varied = { dh: at % 2 ? "on" : "off", extraRunner: at % 3 ? "off" : "on" };
    return baseball.prepare(
      setUp(baseball, { home, away: teams[(at + 1) % teams.length], rules: { ...varied, ...rules } }),
    );
  });
  const table = new BulkTable(baseball, [baseball.bots[bot]]);
  const key = keyFrom("audit");
  const faults: string[] = [];
  for (let game = 0; game < games; game++) {
    table.reseed(key, game);
    const state = baseball.start(kits[game % kits.length], { ...FRIENDLY, seriesLeft: game % 3 });
    table.state = state;
    let fault: string | undefined;
    while (!state.result && !fault) {
      baseball.play(state, table);
      fault = misplaced(state);
    }
    fault ??= unbalanced(state);
    if (fault) faults.push(`Game ${game}: ${fault}`);
  }
  return faults;
}
