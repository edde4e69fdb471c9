// Odds, the workshop and fitting a season, timed.

import { BulkTable } from "../../src/core/bulk-table.ts";
import { keyFrom } from "../../src/core/random.ts";
import { builtInTeams, setUp } from "../../src/core/setup.ts";
import {
  chances,
  fitSeason,
  houseFigures,
  oddsAt,
  readHouseRules,
  scorelinesAt,
  soccer,
  viewOf,
} from "../../src/games/soccer/index.ts";
import { bestMilliseconds, report } from "../measure.ts";
import { dugout } from "../program.ts";

const through = "library";
const setup = setUp(soccer, { home: "Kettleby Town", away: "Cinder Lane" });
const kit = soccer.prepare(setup);
const table = new BulkTable(soccer);
table.reseed(keyFrom("bench"));
table.log = [];
table.playMatch(kit);
const events = table.log;
table.log = undefined;

const solving = await bestMilliseconds(5, () => oddsAt(soccer.prepare(setup), viewOf(kit)));
report({ name: "Soccer odds: solving a pairing, once", through, value: solving, unit: "ms" });
const graph = await bestMilliseconds(5, () => chances(soccer.prepare(setup), events));
const positions = chances(kit, events).length;
report({
  name: "Soccer odds: a position of a match, solving included",
  through,
  value: graph / positions,
  unit: "ms",
  atMost: 5,
});
for (const period of [1, 2]) {
  const value = await bestMilliseconds(20, () => scorelinesAt(kit, viewOf(kit, { period })));
  report({ name: `Soccer odds: every scoreline from the start of half ${period}`, through, value, unit: "ms" });
}
const command = await bestMilliseconds(3, () => dugout("odds", "soccer"));
report({ name: "Soccer odds: results and scorelines", through: "command line", value: command, unit: "ms" });

const edit = await bestMilliseconds(6, (run) =>
  houseFigures(readHouseRules({ cells: { [`shot1/0/2${run + 1}`]: { effect: { ball: "goal" } } } })),
);
report({
  name: "Soccer workshop: an edit checked and its figures found",
  through,
  value: edit,
  unit: "ms",
  atMost: 300,
});

const teams = builtInTeams(soccer).slice(0, 20);
const matches = teams.flatMap((homeTeam, home) =>
  teams.flatMap((awayTeam, away) => {
    if (home === away) return [];
    const { score } = table.playMatch(soccer.prepare({ ...setup, teams: [homeTeam, awayTeam] }));
    return [
      { home, away, score, shots: [14, 11], corners: [6, 4], yellows: [2, 2], reds: [0, Number(away < 3)] } as const,
    ];
  }),
);
const fitting = await bestMilliseconds(2, () => fitSeason(teams, matches));
report({ name: "Soccer: fitting a 380-match season", through, value: fitting / 1000, unit: "s", atMost: 3 });
