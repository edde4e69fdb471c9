import { BulkTable } from "../../src/core/bulk-table.ts";
import { LiveMatch } from "../../src/core/live/live-match.ts";
import { keyFrom } from "../../src/core/random.ts";
import { setUp } from "../../src/core/setup.ts";
import { derby } from "../../src/games/derby/game.ts";
import { passRate } from "../../tests/derby/pass-rate.ts";
import { bestMilliseconds, report } from "../measure.ts";
import { dugout } from "../program.ts";

const key = keyFrom("bench");

for (const footballers of ["6", "11"]) {
  const setup = setUp(derby, { rules: { footballers } });
  const kit = derby.prepare(setup);
  const table = new BulkTable(derby);
  const batch = 1000;
  const bulk = await bestMilliseconds(20, (run) => {
    for (let match = 0; match < batch; match++) {
      table.reseed(key, run, match);
      table.playMatch(kit);
    }
  });
  const side = `Derby, ${footballers} footballers`;
  report({ name: `${side}: bulk play`, through: "library", value: (1000 * batch) / bulk, unit: "matches/s" });

  const bots = derby.seats(setup).map(() => derby.bots.quick);
  const live = await bestMilliseconds(50, (fixture) => {
    const match = LiveMatch.begin(derby, setup, { key, fixture, bots });
    while (!match.result) match.proceed({ bots, until: "roll" });
    derby.commentary(kit, match.events);
  });
  report({ name: `${side}: a live match, card by card`, through: "library", value: live, unit: "ms" });
}

const command = ["simulate", "derby", "--matches", "100000", "--workers", "1", "--json"];
const { matches, seconds } = JSON.parse(dugout(...command));
report({ name: "Derby: simulate, one worker", through: "command line", value: matches / seconds, unit: "matches/s" });

for (const vanity of [100, 50, 0])
  for (const adapts of [false, true])
    report({
      name: `Derby: tests passed, stars ${vanity}% of the time, Coach ${adapts ? "adapts" : "keeps the plan"}`,
      through: "library",
      value: 100 * passRate({ vanity, adapts }, 20_000, 1),
      unit: "%",
    });
