import { describe, expect, test } from "vitest";
import { BOOK, ENTRIES } from "../../src/games/baseball/book/book.ts";
import { baseball } from "../../src/games/baseball/game.ts";
import { CASES } from "./book-cases.ts";
import { opening, outcome, situation, sorted } from "./fixture.ts";

test("the book has 164 entries", () => {
  const counts = Object.fromEntries(BOOK.map(({ key, entries }) => [key, entries.length]));
  expect(counts).toEqual({ E: 41, 1: 13, 2: 18, 3: 18, 12: 19, 13: 19, 23: 16, F: 20 });
  expect(ENTRIES.size).toBe(164);
});

test("the cases force all 339 cells", () => {
  const cells = Object.entries(CASES).flatMap(([bases, cases]) =>
    cases.flatMap(([roll, outs]) => [...outs].map((out) => `${bases}/${roll}/${out}`)),
  );
  expect(new Set(cells).size).toBe(339);
});

describe.each(Object.entries(CASES))("bases '%s'", (bases, cases) => {
  test.each(cases)("roll %i, outs %s, %j: %s", (roll, allOuts, { blue, dice = [], answers, ...given }, expected) => {
    for (const outs of [...allOuts].map(Number)) {
      const state = situation({ bases, outs, ...given });
      expect(outcome(state, [...opening(bases, roll, blue), ...dice], { answers })).toBe(sorted(expected));
    }
  });
});

describe("opening the book", () => {
  const GROUND_OUT = sorted("--- ab a6 po3");

  test("with Blue below 6, the star is only a ground ball", () => {
    expect(outcome(situation(), [215])).toBe(sorted("--- ab a4 po3"));
  });

  test("with rare plays off it always is, and with them frequent it never is", () => {
    expect(outcome(situation({ rules: { rarePlays: "off" } }), [216])).toBe(GROUND_OUT);
    expect(outcome(situation({ rules: { rarePlays: "frequent" } }), [211, 231])).toBe(sorted("B-- e2"));
  });

  test("a batter who bats again cannot meet a second rare play, but the next batter can", () => {
    const state = situation();
    outcome(state, opening("", 66, 1));
    expect(outcome(state, [216])).toBe(GROUND_OUT);
    expect(outcome(state, opening("", 13))).toContain("+wet-grass");
  });

  test("an entry that is switched off leaves the routine out", () => {
    const house = { off: ["e/23"] };
    expect(outcome(situation({ house }), opening("", 23))).toBe(GROUND_OUT);
    expect(outcome(situation({ house }), opening("", 32))).toContain("+grade-b:F1");
  });

  test("house rules may name a whole roll, and refuse what is not in the book", () => {
    expect(baseball.readHouseRules({ off: ["12/6", "12/6:2"] })).toEqual({
      version: 1,
      name: "House rules",
      off: ["12/6:01", "12/6:2"],
    });
    expect(() => baseball.readHouseRules({ off: ["E/17"] })).toThrow(/no rare play called "E\/17"/);
  });
});
