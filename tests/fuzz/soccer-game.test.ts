import fc from "fast-check";
import { expect, test } from "vitest";
import { BulkTable } from "../../src/core/bulk-table.ts";
import { FRIENDLY } from "../../src/core/game.ts";
import { keyFrom } from "../../src/core/random.ts";
import { Refusal } from "../../src/core/refusal.ts";
import { setUp } from "../../src/core/setup.ts";
import {
  bookOf,
  effectFields,
  listCharts,
  oddsAt,
  POSITIONS,
  RULING_FIELDS,
  soccer,
  viewOf,
} from "../../src/games/soccer/index.ts";
import { position, ROLLS } from "../soccer/pitch.ts";
import { viaJson } from "../support/json.ts";

function unlessRefused(read) {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** Plays a few cup ties of a competition, and tells them. */
function expectPlayable(choices) {
  const setup = setUp(soccer, choices);
  const [kit, table] = [soccer.prepare(setup), new BulkTable(soccer, [soccer.bots.random])];
  const clubs = setup.teams.map((team) => soccer.clubs.begin(team, setup.rules));
  table.reseed(keyFrom(1));
  for (let match = 0; match < 3; match++) {
    table.log = [];
    const result = table.playMatch(kit, { ...FRIENDLY, decisive: true, clubs });
    for (const side of [0, 1])
      soccer.clubs.carry(clubs[side], setup.teams[side], {
        side,
        result,
        statistics: soccer.statistics(table.state, side),
      });
    expect(soccer.review(kit, table.log)).toEqual(soccer.view(table.state));
    expect(soccer.commentary(kit, table.log).at(-1).text).toMatch(/^Final score/);
    expect(table.state.sheets.flatMap(({ players }) => players).every(Number.isInteger)).toBe(true);
  }
  return kit;
}

const some = (fields) => fc.record(fields, { requiredKeys: [] });
const rarely = (arbitrary) => fc.oneof({ arbitrary: fc.constant(undefined), weight: 12 }, { arbitrary, weight: 1 });

test("any JSON is a team, house rules and an answer, or is refused", () => {
  fc.assert(
    fc.property(fc.jsonValue(), fc.constantFrom("lineUp", "changes", "push", "taker"), (junk, kind) => {
      for (const file of [
        junk,
        { name: "A", record: junk },
        { cells: junk },
        { rulings: junk },
        { cells: { "shot1/0/11": junk } },
      ]) {
        unlessRefused(() => soccer.readTeam(file));
        unlessRefused(() => soccer.readHouseRules(file));
      }
      expect(soccer.check(position(), 0, { kind, side: 0, absent: [] }, { kind: "lineUp", lineUp: junk })).toMatch(
        /\.$/,
      );
    }),
  );
});

test("any squad that is read reads back the same, and can play", () => {
  const figure = fc.option(fc.nat(45), { nil: undefined, freq: 2 });
  const player = fc.record({
    name: fc.string({ minLength: 1 }).map((text) => `N${text}`),
    position: fc.constantFrom(...POSITIONS),
    starts: figure,
    appearances: figure,
    goals: figure,
    scoring: rarely(fc.integer({ min: 1, max: 10 })),
    passing: rarely(fc.integer({ min: 1, max: 5 })),
    bench: rarely(fc.boolean()),
    share: rarely(fc.nat(36)),
  });
  const record = fc.record({ won: fc.nat(20), drawn: fc.nat(3), lost: fc.nat(20) });
  fc.assert(
    fc.property(fc.array(player, { maxLength: 30, size: "max" }), record, (players, own) => {
      const home = unlessRefused(() => soccer.readTeam({ name: "Any", record: own, players }));
      if (!home) return;
      expect(soccer.readTeam(viaJson(home))).toEqual(home);
      expectPlayable({ home, rules: { edition: "fitted" } });
    }),
  );
});

test("any house rules that are read give matches that end, and odds", () => {
  const anyValue = (field) =>
    ({
      number: () => fc.integer({ min: field.least, max: field.most }),
      choice: () => fc.constantFrom(...field.choices.map(({ value }) => value)),
      switch: () => fc.boolean(),
      rolls: () => fc.subarray(ROLLS),
      units: () => fc.array(fc.nat(45)),
    })[field.type]();
  const fields = (list) => some(Object.fromEntries(list.map((field) => [field.key, anyValue(field)])));
  const runs = listCharts(bookOf()).flatMap(({ family, columns }) =>
    columns.map(({ cells }) => fc.tuple(fc.subarray(cells.map(({ id }) => id)), fields(effectFields(family)))),
  );
  fc.assert(
    fc.property(fields(RULING_FIELDS), fc.array(fc.oneof(...runs), { maxLength: 6 }), (rulings, changes) => {
      const cells = Object.fromEntries(changes.flatMap(([ids, effect]) => ids.map((id) => [id, { effect }])));
      const kit = unlessRefused(() => expectPlayable({ house: { rulings, cells } }));
      if (!kit) return;
      const { home, draw } = oddsAt(kit, viewOf(kit, { period: 2, used: 2 }));
      expect(home >= 0 && draw >= 0 && home + draw < 1 + 1e-9).toBe(true);
    }),
  );
});
