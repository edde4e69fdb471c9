import { describe, expect, test } from "vitest";
import { BulkTable } from "../../src/core/bulk-table.ts";
import { copyState } from "../../src/core/copy.ts";
import { FRIENDLY } from "../../src/core/game.ts";
import { keyFrom } from "../../src/core/random.ts";
import { setUp } from "../../src/core/setup.ts";
import { chances, oddsAt, pushAdvice, scorelinesAt, soccer, viewOf } from "../../src/games/soccer/index.ts";
import { computePushTable } from "../../src/games/soccer/odds/best-push.ts";
import { oddsUnder, worth } from "../../src/games/soccer/odds/odds.ts";
import { computerPushes } from "../../src/games/soccer/odds/push-policy.ts";
import { PUSH_TABLE } from "../../src/games/soccer/odds/push-table.ts";
import { kitAt, position, testTeam } from "./pitch.ts";

const CALM = { cards: "off", injuries: "off" };
const CUP = { ...FRIENDLY, decisive: true };

/** Plays on from a position many times, and compares each result and common scoreline with its computed chance. */
function expectToAgree(from, matches, slack = 0) {
  const table = new BulkTable(soccer);
  const counts = new Map();
  table.reseed(keyFrom("odds"));
  for (let match = 0; match < matches; match++) {
    table.state = copyState(from);
    while (!table.state.result) soccer.play(table.state, table);
    const { winner, score } = table.state.result;
    for (const key of [["home", "away"][winner] ?? "draw", score.join("-")])
      counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  const view = soccer.view(from);
  const scores = scorelinesAt(from.kit, view, from).map(({ home, away, share }) => [`${home}-${away}`, share]);
  for (const [key, chance] of [...Object.entries(oddsAt(from.kit, view, from)), ...scores.slice(0, 5)])
    expect(Math.abs((counts.get(key) ?? 0) / matches - chance), key).toBeLessThanOrEqual(
      slack + 1e-6 + 4 * Math.sqrt((chance * (1 - chance)) / matches),
    );
}

describe("computed odds agree with play", () => {
  test.each([-2, 1])("from kick-off at ranking %i", (ranking) =>
    expectToAgree(position({ ranking, side: 1, rules: CALM }), 10_000),
  );
  test("with cards and injuries", () => expectToAgree(position({ ranking: 2, side: 1 }), 10_000, 0.015));

  test.each([
    { period: 1, used: 34, score: [0, 1], step: "goalKick" },
    { period: 1, used: 38, score: [1, 0], step: "shot", advances: 2, modifier: -3, pushing: [1], tables: 4 },
    { period: 1, used: 37, score: [0, 1], step: "foul", advances: 2, ranking: -2 },
    {
      period: 1,
      used: 40,
      score: [1, 0],
      step: "rareCorner",
      advances: 2,
      book: 2,
      occasion: { decisive: true, lead: -1 },
    },
  ])("from %j", (where) => expectToAgree(position({ rules: CALM, ...where }), 15_000));

  test("in a shoot-out", () => {
    const kicks = [true, false, true].map((scored, at) => ({ side: 1 - (at % 2), player: at, scored }));
    expectToAgree(position({ period: 4, step: "shootOut", kicks, occasion: CUP }), 5000);
  });

  test("under team cards and house rules", () => {
    const home = testTeam("Home", 50, { card: { finishing: 10, knack: 12, fightback: 9, openings: 20 } });
    const away = testTeam("Away", 50, { card: { finishing: -8, corners: 30 } });
    const house = { rulings: { halfUnits: 12, shadedRolls: [11, 12, 13, 14, 15], tablesReset: true } };
    const kit = soccer.prepare(setUp(soccer, { home, away, house, rules: { ...CALM, edition: "fitted" } }));
    expectToAgree(position({ kit, side: 1 }), 20_000);
  });
});

test("a penalty with the last kick of a level match wins it 24 times in 36", () => {
  const state = position({ period: 1, used: 41, step: "penalty", advances: 2, rules: CALM });
  const { home, draw } = oddsAt(state.kit, soccer.view(state));
  expect([home, draw]).toEqual([expect.closeTo(24 / 36, 12), expect.closeTo(12 / 36, 12)]);
});

test("scorelines, worked forwards, add up to the results, worked backwards", () => {
  const view = viewOf(kitAt(1), { score: [0, 1], used: 13 });
  const sum = (fits) =>
    scorelinesAt(kitAt(1), view).reduce((total, score) => total + (fits(score) ? score.share : 0), 0);
  expect(sum(({ home, away }) => home > away)).toBeCloseTo(oddsAt(kitAt(1), view).home, 4);
  expect(sum(() => true)).toBeCloseTo(1, 4);
});

test("each step up in ranking wins more often", () => {
  const wins = [-2, -1, 0, 1, 2].map((ranking) => oddsAt(kitAt(ranking), viewOf(kitAt(ranking))).home);
  expect(wins).toEqual(wins.toSorted((a, b) => a - b));
  expect(wins[4]).toBeGreaterThan(3 * wins[0]);
});

test("the graph runs from kick-off to the result, and agrees with the odds of each position", () => {
  const [table, kit] = [new BulkTable(soccer), kitAt()];
  for (let seed = 0; seed < 6; seed++) {
    table.reseed(keyFrom(seed));
    table.log = [];
    const { winner } = table.playMatch(kit, CUP);
    const points = chances(kit, table.log, CUP);
    expect(points.at(-1)).toEqual({ events: table.log.length, home: 1 - winner, draw: 0, away: winner });
    const { events, ...odds } = points[200];
    expect(odds).toEqual(oddsAt(kit, soccer.review(kit, table.log.slice(0, events)), CUP));
  }
});

describe("PUSH", () => {
  test("the stored table is the one that the charts give", () => expect(PUSH_TABLE).toEqual(computePushTable(kitAt())));

  test.each([FRIENDLY, CUP])("the computer does no worse than never pushing, or always when behind", (occasion) => {
    for (const ranking of [-2, -1, 0, 1, 2]) {
      const kit = kitAt(ranking);
      const earned = (policy) => {
        const both = (turn, terms) => (turn.side === 0 ? policy(turn, terms) : computerPushes(turn, terms));
        return worth(oddsUnder(both, kit, viewOf(kit), occasion), 0, occasion.decisive);
      };
      for (const plain of [() => false, ({ lead }) => lead < 0])
        expect(earned(computerPushes)).toBeGreaterThan(earned(plain) - 1e-12);
    }
  });

  test("the advice is to push when behind with the ball, and not when ahead or without it", () => {
    const advice = (score, ball) =>
      pushAdvice(kitAt(), viewOf(kitAt(), { period: 2, used: 37, score, ball }), FRIENDLY, 0).push;
    expect([advice([0, 1], 0), advice([1, 0], 0), advice([0, 1], 1)]).toEqual([true, false, false]);
  });
});
