import fc from "fast-check";
import { expect, test } from "vitest";
import { Refusal } from "../../src/core/refusal.ts";
import { readTeams } from "../../src/formats/read-teams.ts";
import { skirmish } from "../../src/games/skirmish/game.ts";
import { asFile, cardFile } from "../formats/skirmish-cards.ts";
import { viaJson } from "../support/json.ts";

/** Every object or list in a file, with each of its keys. */
function places(value) {
  if (typeof value !== "object" || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...places(value[key])]);
}

async function expectTeamsOrRefusal(file) {
  const reading = await readTeams(skirmish, [file]).catch((fault) => {
    expect(fault).toBeInstanceOf(Refusal);
  });
  for (const team of reading?.teams ?? []) expect(skirmish.readTeam(viaJson(team))).toEqual(team);
}

const value = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.integer({ min: -2, max: 70 }),
  fc.constantFrom(undefined, "", "CP9", "P", "Wick", "\n", { toString: 1 }),
);

test("a card file with any values changed gives sound teams or a refusal", () =>
  fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(fc.nat(), value), { minLength: 1, maxLength: 3 }), (changes) => {
      const file = cardFile();
      const all = places(file);
      for (const [place, changed] of changes) {
        const [holder, key] = all[place % all.length];
        holder[key] = changed;
      }
      return expectTeamsOrRefusal(asFile(file));
    }),
  ));

test("a card file with any stretch cut out gives sound teams or a refusal", () => {
  const { name, bytes } = asFile(cardFile());
  return fc.assert(
    fc.asyncProperty(fc.nat(bytes.length), fc.nat(60), (from, length) =>
      expectTeamsOrRefusal({ name, bytes: Buffer.concat([bytes.subarray(0, from), bytes.subarray(from + length)]) }),
    ),
  );
});
