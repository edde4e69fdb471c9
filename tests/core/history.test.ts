import fc from "fast-check";
import { expect, test } from "vitest";
import { sharing } from "../../src/core/copy.ts";
import { History } from "../../src/core/live/history.ts";

const edits = fc.array(
  fc.record({ back: fc.oneof(fc.constant(0), fc.nat(40)), more: fc.nat(50), kept: fc.nat(20), first: fc.nat(200) }),
);

test("a history reads as a plain list would, whatever has been put away", () => {
  const property = fc.property(edits, (steps) => {
    const history = new History([]);
    const list = [];
    let made = 0;
    for (const { back, more, kept, first } of steps) {
      const items = Array.from({ length: more }, () => ({ made: made++ }));
      list.length = Math.max(0, list.length - back);
      history.replaceFrom(list.length, items);
      list.push(...items);
      const recent = history.recent.length;
      history.putAway(kept);
      expect(history.length).toBe(list.length);
      expect(history.from(first)).toEqual(list.slice(first));
      expect(history.recent.length).toBeGreaterThanOrEqual(Math.min(kept, recent));
      expect(history.recent).toEqual(list.slice(list.length - history.recent.length));
    }
  });
  fc.assert(property, { seed: 1 });
});

test("sharing gives the fresh value, in its own order, and changes neither", () => {
  const { json } = fc.letrec((tie) => ({
    json: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(0, 1, null, "a"),
      fc.array(tie("json"), { maxLength: 2 }),
      fc.dictionary(fc.constantFrom("x", "y"), tie("json"), { noNullPrototype: true }),
    ),
  }));
  const property = fc.property(json, json, (old, fresh) => {
    const before = JSON.stringify([old, fresh, fresh]);
    const shared = sharing(old, fresh);
    expect(JSON.stringify([old, fresh, shared])).toBe(before);
  });
  fc.assert(property, { seed: 1, numRuns: 5000 });
});

test("sharing reuses what a move left alone", () => {
  const old = { sides: [{ stats: [1, 2] }, { stats: [3, 4] }], inning: 1 };
  const shared = sharing(old, { sides: [{ stats: [1, 3] }, { stats: [3, 4] }], inning: 1 });
  expect(shared.sides[1]).toBe(old.sides[1]);
  expect(shared.sides[0]).toEqual({ stats: [1, 3] });
});
