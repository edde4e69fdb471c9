import fc from "fast-check";
import { expect, test } from "vitest";
import { Refusal } from "../../src/core/refusal.ts";
import { derby } from "../../src/games/derby/game.ts";

const footballer = fc.oneof(fc.string(), fc.record({ name: fc.string(), number: fc.integer({ min: 0, max: 12 }) }));
const nearlyATeam = fc.record({ name: fc.string(), players: fc.array(footballer, { maxLength: 12 }) });

test("any team file gives eleven different Numbers or a refusal", () => {
  fc.assert(
    fc.property(fc.oneof(fc.jsonValue(), nearlyATeam), (file) => {
      let team: unknown;
      try {
        team = derby.readTeam(file);
      } catch (fault) {
        expect(fault).toBeInstanceOf(Refusal);
        return;
      }
      expect(new Set(team.players.map(({ number }) => number)).size).toBe(11);
      expect(derby.readTeam(team)).toEqual(team);
    }),
  );
});

test("any JSON that is no card or tactic is refused with a sentence", () => {
  fc.assert(
    fc.property(fc.jsonValue(), (answer) => {
      expect(derby.check(undefined, 0, { kind: "plan" }, answer)).toMatch(/\.$/);
      expect(derby.check(undefined, 1, { kind: "faceUp", cards: [41, 42, 43] }, answer)).toMatch(/\.$/);
    }),
  );
});
