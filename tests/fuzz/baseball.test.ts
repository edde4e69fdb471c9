import fc from "fast-check";
import { expect, test } from "vitest";
import { BulkTable } from "../../src/core/bulk-table.ts";
import { keyFrom } from "../../src/core/random.ts";
import { Refusal } from "../../src/core/refusal.ts";
import { setUp } from "../../src/core/setup.ts";
import { baseball } from "../../src/games/baseball/game.ts";
import { misplaced, unbalanced } from "../baseball/audit.ts";
import { K, playAll, situation, testTeam } from "../baseball/fixture.ts";
import { viaJson } from "../support/json.ts";

function unlessRefused(read) {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

const team = testTeam("Fuzz");
const value = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.integer({ min: -2, max: 40 }), fc.constant(undefined));

test("a team file with any field changed is refused, or plays a game that balances", () => {
  const field = fc.constantFrom(...Object.keys(team), ...Object.keys(team.players[0]), "real");
  fc.assert(
    fc.property(
      field,
      value,
      fc.integer({ min: 0, max: 17 }),
      fc.integer({ min: 9, max: 17 }),
      (key, changed, at, size) => {
        const players = team.players
          .slice(0, size)
          .map((player, index) => (index === at ? { ...player, [key]: changed } : player));
        const home = unlessRefused(() => baseball.readTeam({ ...team, players, ...(at === 17 && { [key]: changed }) }));
        if (!home) return;
        expect(baseball.readTeam(viaJson(home))).toEqual(home);
        const table = new BulkTable(baseball);
        table.reseed(keyFrom(at));
        table.playMatch(
          baseball.prepare(
            setUp(baseball, { home, away: team, rules: { rarePlays: "frequent", dh: at % 2 ? "on" : "off" } }),
          ),
        );
        expect(misplaced(table.state) ?? unbalanced(table.state)).toBeUndefined();
      },
    ),
  );
});

test("any house rules are read or refused", () => {
  fc.assert(
    fc.property(
      fc.oneof(value, fc.record({ off: fc.array(fc.string()) })),
      (file) => void unlessRefused(() => baseball.readHouseRules(file)),
    ),
  );
});

test("any call is refused with a sentence, or leaves everyone in one place", () => {
  const small = fc.integer({ min: -1, max: 18 });
  const call = fc.oneof(
    value,
    fc.record({ kind: fc.constant("substitute"), leaves: small, player: small }),
    fc.record({ kind: fc.constant("double-switch"), leaves: small, player: small, pitcher: small }),
    fc.record({ kind: fc.constant("swap"), positions: fc.tuple(small, small) }),
    fc.record({ kind: fc.constant("steal"), base: small }),
  );
  fc.assert(
    fc.property(call, fc.constantFrom("defence", "offence"), (answer, kind) => {
      const state = playAll(situation({ bases: "13" }), K);
      const fault = baseball.check(state, kind === "defence" ? 0 : 1, { kind }, answer);
      if (fault) return fault.endsWith(".");
      baseball.play(state, {
        log: undefined,
        roll: () => 2,
        offer: (_seat, question) => (question.kind === kind ? answer : undefined),
      });
      expect(misplaced(state)).toBeUndefined();
    }),
  );
});
