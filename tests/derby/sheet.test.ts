import { expect, test } from "vitest";
import { keyFrom, Random } from "../../src/core/random.ts";
import { dealDeck, reckon, TACTICS } from "../../src/games/derby/field.ts";
import { bookingsOf, closingScore, halfPlayed, scoreAfter } from "../../src/games/derby/sheet.ts";

const entry = (effect, number = 1) => ({ name: "", effect, number });
const half = (number, ...derby) => ({ tactic: TACTICS[0], moves: [{ type: "placement", number }], derby });
const sheet = {
  half: 2,
  halves: {
    1: half(4, entry({ kind: "goal", side: 1 }), entry({ kind: "disallow", side: 0 }), entry({ kind: "yellow" }, 7)),
    2: half(5, entry({ kind: "yellow" }, 7), entry({ kind: "yellow" }, 2)),
  },
};

test("the first half's cards give the score, and so the opponents' value, for the second", () => {
  expect(halfPlayed(sheet).score).toEqual([2, 3]);
  expect(reckon(halfPlayed(sheet))).toMatchObject({ team: 5, opponents: 5, passed: false });
  expect(closingScore(halfPlayed(sheet))).toEqual([3, 5]);
});

test("a half-time score may be typed instead", () => {
  expect(reckon(halfPlayed({ ...sheet, halfTime: [2, 2] }))).toMatchObject({ opponents: 0, passed: true });
});

test("reading a whole deck arrives at the closing score", () => {
  const played = halfPlayed(sheet, 1);
  expect(scoreAfter(played, dealDeck(played, reckon(played), Random.of(keyFrom(1))))).toEqual([2, 3]);
});

test("bookings are noted by Number as they are read, and last both halves", () => {
  expect(Object.fromEntries(bookingsOf(sheet, []))).toEqual({ 7: "yellow" });
  expect(Object.fromEntries(bookingsOf(sheet))).toEqual({ 7: "red", 2: "yellow" });
});
