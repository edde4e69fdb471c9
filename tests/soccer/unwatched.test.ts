import { expect, test } from "vitest";
import { BulkTable } from "../../src/core/bulk-table.ts";
import { copyState } from "../../src/core/copy.ts";
import { walkOutcomes } from "../../src/core/outcomes.ts";
import { keyFrom } from "../../src/core/random.ts";
import { soccer } from "../../src/games/soccer/game.ts";
import { kitAt, position } from "./pitch.ts";

test("a caller's own bot is offered its substitutions, whether or not events are kept", () => {
  const offers = [undefined, []].map((log) => {
    let count = 0;
    const counting = (state, seat, question, random) => {
      if (question.kind === "changes") count++;
      return soccer.bots.quick(state, seat, question, random);
    };
    const table = new BulkTable(soccer, [counting]);
    table.log = log;
    table.reseed(keyFrom(1));
    table.playMatch(kitAt());
    return count;
  });
  // Each of a match's eighty time units has an Action roll or two, and both sides are asked before each.
  expect(offers[0]).toBeGreaterThan(160);
  expect(offers[0]).toBe(offers[1]);
});

test("the outcomes of one Action roll can be walked", () => {
  const opening = position({ rules: { cards: "off", injuries: "off" } });
  const chances = [];
  walkOutcomes(
    (table) => soccer.play(copyState(opening), table),
    (_, chance) => chances.push(chance),
  );
  expect(chances).toEqual(new Array(36).fill(1 / 36));
});
