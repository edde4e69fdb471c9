// The long statistical checks: a million matches against the charts' known figures, and against the computed odds.
import { BulkTable } from "../../src/core/bulk-table.ts";
import { keyFrom } from "../../src/core/random.ts";
import type { Rules } from "../../src/core/rule-options.ts";
import { setUp } from "../../src/core/setup.ts";
import { HOME, SIDES } from "../../src/core/table.ts";
import { type Kit, oddsAt, rankingName, soccer, viewOf } from "../../src/games/soccer/index.ts";
import type { PushPolicy } from "../../src/games/soccer/odds/course.ts";
import { oddsUnder, worth } from "../../src/games/soccer/odds/odds.ts";
import { computerPushes } from "../../src/games/soccer/odds/push-policy.ts";
import { report } from "../measure.ts";

const MATCHES = 1_000_000;
const through = "library";

function kitAt(ranking: number, rules: Rules = {}): Kit {
  const team = (strength: number) => soccer.readTeam({ name: "Any", record: { won: 0, drawn: 0, lost: 0 }, strength });
  return soccer.prepare(setUp(soccer, { home: team(50 + 12 * ranking), away: team(50), neutral: true, rules }));
}

function simulate(kit: Kit, seed: string): Record<string, number> {
  const table = new BulkTable(soccer);
  const results = [0, 0, 0];
  const sums = soccer.teamColumns.map(() => 0);
  table.reseed(keyFrom(seed));
  for (let match = 0; match < MATCHES; match++) {
    results[table.playMatch(kit).winner ?? 2]++;
    const [home, away] = table.state.sheets;
    for (let column = 0; column < sums.length; column++) sums[column] += home.team[column] + away.team[column];
  }
  const keys = ["home", "away", "draw", ...soccer.teamColumns.map(({ key }) => key)];
  return Object.fromEntries([...results, ...sums].map((sum, at) => [keys[at], sum / MATCHES]));
}

const even = simulate(kitAt(0, { push: "off" }), "check");
for (const [key, known, rounding] of [
  ["score", 2.55, 0.005],
  ["corners", 7.87, 0.005],
  ["penalties", 0.28, 0.005],
  ["reds", 0.41, 0.005],
  ["draw", 0.268, 0.0005],
] as const) {
  const name = `Soccer: even sides, ${key} ${even[key].toFixed(4)} against ${known}`;
  const atMost = rounding + 3.5 * Math.sqrt(known / MATCHES);
  report({ name, through, value: Math.abs(even[key] - known), unit: "off", atMost });
}

for (const ranking of [-2, -1, 0, 1, 2]) {
  const title = `Soccer odds, ${rankingName(ranking).toLowerCase()}`;
  for (const calm of [false, true]) {
    const kit = kitAt(ranking, calm ? { cards: "off", injuries: "off" } : {});
    const played = simulate(kit, `${ranking} ${calm}`);
    const odds = Object.entries(oddsAt(kit, viewOf(kit)));
    const worst = (scale: (chance: number) => number): number =>
      Math.max(...odds.map(([key, chance]) => Math.abs(played[key] - chance) / scale(chance)));
    if (calm) {
      const value = worst((chance) => Math.sqrt((chance * (1 - chance)) / MATCHES));
      report({ name: `${title}: no cards or injuries`, through, value, unit: "standard errors", atMost: 3.5 });
    } else {
      const shares = odds.map(([, chance]) => (chance * 100).toFixed(1)).join("/");
      report({ name: `${title}: ${shares}`, through, value: worst(() => 0.01), unit: "points off", atMost: 1.5 });
    }
  }
}

/** What a side earns by a policy against the computer, as the mean of playing at home and away. */
function earned(ranking: number, decisive: boolean, policy: PushPolicy): number {
  const [home, away] = SIDES.map((side) => {
    const kit = kitAt(side === HOME ? ranking : -ranking);
    const both: PushPolicy = (turn, terms) => (turn.side === side ? policy : computerPushes)(turn, terms);
    return worth(oddsUnder(both, kit, viewOf(kit), { decisive, lead: 0 }), side, decisive);
  });
  return (home + away) / 2;
}

const PLAIN: Record<string, PushPolicy> = {
  "never pushing": () => false,
  "pushing whenever behind": ({ side, lead }) => (side === HOME ? lead < 0 : lead > 0),
};
for (const decisive of [false, true])
  for (const [name, plain] of Object.entries(PLAIN))
    for (const ranking of [-2, 0, 2])
      report({
        name: `Soccer PUSH, ${rankingName(ranking).toLowerCase()}: gain over ${name}`,
        through,
        value: (earned(ranking, decisive, computerPushes) - earned(ranking, decisive, plain)) * 1000,
        unit: decisive ? "ties in 1,000" : "points in 1,000",
        atLeast: 0,
      });
