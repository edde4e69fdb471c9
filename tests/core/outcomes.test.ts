import { expect, test } from "vitest";
import { dice, readFaces, sumOfTwo } from "../../src/core/dice.ts";
import { walkOutcomes } from "../../src/core/outcomes.ts";
import { keyFrom, Random } from "../../src/core/random.ts";

function chanceOf(run) {
  let total = 0;
  walkOutcomes(run, (happened, chance) => {
    if (happened) total += chance;
  });
  return total;
}

test("walking gives the exact odds of rolls, pools and one after the other", () => {
  const two = dice("Two", "red", "white");
  const pool = { name: "Pool", count: 3, target: 4 };
  expect(chanceOf((table) => sumOfTwo(table.roll(two, 0)) === 7)).toBeCloseTo(6 / 36, 12);
  expect(chanceOf((table) => table.pool(pool, 0).hits >= 1)).toBeCloseTo(7 / 8, 12);
  expect(chanceOf((table) => table.pool(pool, 0).sixes >= 2)).toBeCloseTo(16 / 216, 12);
  expect(chanceOf((table) => table.pool(pool, 0).hits === 3 && table.roll(two, 0) === 0)).toBeCloseTo(1 / 8 / 36, 12);
});

test("the first rolls of neighbouring seeds, runs and fixtures are unrelated", () => {
  const firstRolls = [
    (n) => Random.of(keyFrom(n)),
    (n) => Random.of(keyFrom(1), n),
    (n) => Random.of(keyFrom(1), 0, n),
  ];
  for (const generator of firstRolls) {
    const pairs = new Array(36).fill(0);
    for (let n = 0; n < 72_000; n += 2) pairs[generator(n).below(6) * 6 + generator(n + 1).below(6)]++;
    // Chi-squared with 35 degrees of freedom passes 67 once in a thousand.
    expect(pairs.reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0)).toBeLessThan(67);
  }
});

test.each(["3 5", "35", " 3,5 ", "3-5", "3\t5", "３　５"])("%j is a 3 and a 5", (typed) => {
  expect(readFaces(typed, 2)).toEqual([3, 5]);
});
