import fc from "fast-check";
import { expect, test } from "vitest";
import { patchBetween, patched } from "../../src/core/patch.ts";
import { viaJson } from "../support/json.ts";

/** Few keys and values, so that two draws have much in common. */
const { part } = fc.letrec((tie) => ({
  part: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, undefined, 0, 1, "a", true),
    fc.array(tie("part"), { maxLength: 3 }),
    fc.dictionary(fc.constantFrom("a", "b", "0"), tie("part")),
  ),
}));
const view = fc.record({ a: part, b: part, c: fc.array(part, { maxLength: 3 }) });

test("a patch that has been over the wire turns one view into the next, and leaves the first alone", () => {
  fc.assert(
    fc.property(view, view, (before, after) => {
      const held = viaJson(before);
      expect(patched(held, viaJson(patchBetween(before, after) ?? {}))).toStrictEqual(viaJson(after));
      expect(held).toStrictEqual(viaJson(before));
    }),
  );
});

test("a patch holds only what changed", () => {
  expect(patchBetween({ score: [1, 0], teams: ["a"] }, { score: [1, 1], teams: ["a"] })).toEqual({ score: { 1: [1] } });
});
