import { describe, expect, test } from "vitest";
import { keyFrom, Random } from "../../src/core/random.ts";
import { book, dealDeck, moveValue, reckon, TACTICS } from "../../src/games/derby/field.ts";

const [OFFENSIVE_TEAMPLAY, OFFENSIVE_INDIVIDUALISM, DEFENSIVE_TEAMPLAY, DEFENSIVE_INDIVIDUALISM] = TACTICS;
const placement = (number) => ({ type: "placement", number });
const feat = (number) => ({ type: "feat", number });
const half = (changes) => ({ half: 1, score: [0, 0], tactic: OFFENSIVE_TEAMPLAY, moves: [], effects: [], ...changes });
const PASSING = [placement(10)];
const FAILING = [feat(10)];

describe("the team's value", () => {
  const moves = [placement(9), placement(7), placement(2), feat(4), feat(1)];

  test.each([
    ["offensive teamplay adds placements and subtracts feats", OFFENSIVE_TEAMPLAY, 9 + 7 + 2 - 4 - 1],
    ["offensive individualism adds feats and subtracts placements", OFFENSIVE_INDIVIDUALISM, 4 + 1 - 9 - 7 - 2],
    ["defensive teamplay inverts the Numbers", DEFENSIVE_TEAMPLAY, 3 + 5 + 10 - 8 - 11],
    ["defensive individualism inverts the Numbers and the signs", DEFENSIVE_INDIVIDUALISM, 8 + 11 - 3 - 5 - 10],
  ])("%s", (_, tactic, team) => {
    expect(reckon(half({ tactic, moves })).team).toBe(team);
  });

  test("in defence the goalkeeper's 1 is worth 11, the 6 stays 6 and the left winger's 11 is worth 1", () => {
    expect([1, 6, 11].map((number) => moveValue(placement(number), DEFENSIVE_TEAMPLAY))).toEqual([11, 6, 1]);
  });
});

describe("the test", () => {
  test.each([
    ["20 passes", [placement(11), placement(9)], [], true],
    ["21 fails", [placement(11), placement(10)], [], false],
    ["22 fails", [placement(11), placement(11)], [], false],
    ["equalling the opponents' 0 fails", [placement(5), feat(5)], [], false],
    ["equalling the opponents' 6 fails", [placement(6)], [{ kind: "opponents", by: 6 }], false],
    ["one more than the opponents passes", [placement(7)], [{ kind: "opponents", by: 6 }], true],
    ["a negative value can pass", [feat(2)], [{ kind: "opponents", by: -3 }], true],
  ])("%s", (_, moves, effects, passed) => {
    expect(reckon(half({ moves, effects })).passed).toBe(passed);
  });

  test.each([
    [1, [0, 0], 0],
    [2, [2, 2], 0],
    [2, [2, 3], 5],
    [2, [1, 4], 5],
    [2, [3, 2], -5],
  ])("in half %i at %j the opponents start at %i", (number, score, opponents) => {
    expect(reckon(half({ half: number, score })).opponents).toBe(opponents);
  });

  test("Derby cards add to where the opponents start, and nothing to the team", () => {
    const effects = [{ kind: "opponents", by: 6 }, { kind: "opponents", by: -3 }, { kind: "red" }, { kind: "yellow" }];
    expect(reckon(half({ half: 2, score: [2, 3], moves: PASSING, effects }))).toMatchObject({ opponents: 8, team: 10 });
  });
});

describe("undoing", () => {
  const moves = [placement(11), placement(8), feat(3), placement(11), feat(2)];
  const undone = (...effects) => reckon(half({ moves, effects })).undone.flatMap((is, index) => (is ? [index] : []));

  test("takes the highest Number of its type, and the first played of equals", () => {
    expect(undone({ kind: "undo", type: "placement" })).toEqual([0]);
    expect(undone({ kind: "undo", type: "feat" })).toEqual([2]);
  });

  test("goes by the printed Number even when the approach inverts it", () => {
    const effects = [{ kind: "undo", type: "placement" }];
    expect(reckon(half({ tactic: DEFENSIVE_TEAMPLAY, moves: [placement(1), placement(11)], effects })).team).toBe(11);
  });

  test("comes before the test", () => {
    expect(reckon(half({ moves }))).toMatchObject({ team: 25, passed: false });
    expect(reckon(half({ moves, effects: [{ kind: "undo", type: "placement" }] }))).toMatchObject({
      team: 14,
      passed: true,
    });
  });

  test("twice takes two cards, and may name a Number", () => {
    expect(undone({ kind: "undo", type: "feat" }, { kind: "undo", type: "feat" })).toEqual([2, 4]);
    expect(undone({ kind: "undo", type: "placement", number: 8 })).toEqual([1]);
  });

  test("does nothing without a target", () => {
    expect(undone({ kind: "undo", type: "feat", number: 9 })).toEqual([]);
    expect(reckon(half({ moves: PASSING, effects: [{ kind: "undo", type: "feat" }] })).team).toBe(10);
  });
});

describe("goal cards", () => {
  test.each([
    [1, "passed", PASSING, [3, 2]],
    [1, "failed", FAILING, [2, 3]],
    [2, "passed", PASSING, [2, 1]],
    [2, "failed", FAILING, [1, 2]],
  ])("half %i, %s", (number, _, moves, goalCards) => {
    expect(reckon(half({ half: number, moves })).goalCards).toEqual(goalCards);
  });

  test("a disallowed goal takes one away, down to none", () => {
    const ours = { kind: "disallow", side: 0 };
    expect(reckon(half({ moves: PASSING, effects: [{ kind: "disallow", side: 1 }] })).goalCards).toEqual([3, 1]);
    expect(reckon(half({ half: 2, moves: FAILING, effects: [ours, ours] })).goalCards).toEqual([0, 2]);
  });
});

describe("the deck", () => {
  const played = half({ moves: [placement(9), feat(2)], effects: [{ kind: "goal", side: 1 }, { kind: "yellow" }] });
  const deal = (seed) => dealDeck(played, reckon(played), Random.of(keyFrom(seed)));
  const label = (card) => Object.values(card).join(" ");

  test("holds every card once, a Derby goal too, between two Whistles", () => {
    const cards = deal(1).map(label);
    expect([cards.shift(), cards.pop()]).toEqual(["whistle false", "whistle true"]);
    expect(cards.sort().join()).toBe("derby 0,derby 1,goal 0,goal 0,goal 0,goal 1,goal 1,move 0,move 1");
  });

  test("is shuffled: any card may be read first", () => {
    expect(new Set(Array.from({ length: 100 }, (_, seed) => label(deal(seed)[1]))).size).toBe(6);
  });
});

test("a second Yellow becomes a Red", () => {
  expect([book("none", "yellow"), book("yellow", "yellow"), book("none", "red")]).toEqual(["yellow", "red", "red"]);
});
