import { expect, test } from "vitest";
import { LiveMatch } from "../../src/core/live/live-match.ts";
import { upgradeMatch } from "../../src/core/live/upgrade.ts";
import { keyFrom } from "../../src/core/random.ts";
import { setUp } from "../../src/core/setup.ts";
import { race } from "../support/race.ts";
import { sharedSuite } from "../support/shared-suite.ts";

sharedSuite(race, { live: 20 });

const begin = (seed = 1, pace = {}) => LiveMatch.begin(race, setUp(race), { key: keyFrom(seed), ...pace });
const roll = (match, how = {}) => match.roll(match.waiting.roll.id, how);
const required = (match) => match.waiting.questions.find(({ optional }) => !optional);

function atFirstSprint(seed) {
  const match = begin(seed);
  roll(match, { until: "question" });
  return match;
}

test("typed dice are used, and marked as typed", () => {
  const match = begin();
  roll(match, { faces: [5] });
  expect(match.view(0).score).toEqual([5, 0]);
  expect(match.lastThrow).toMatchObject({ faces: [5], typed: true });
});

test("bad input is refused and changes nothing", () => {
  const match = begin();
  const before = structuredClone(match.saved);
  expect(() => roll(match, { faces: [7] })).toThrow("A die shows 1 to 6, not 7.");
  expect(() => roll(match, { faces: [1, 2] })).toThrow("This roll takes one die, not 2.");
  expect(() => match.answer(match.waiting.questions[0].id, "maybe")).toThrow("Answer yes or no.");
  expect(match.saved).toEqual(before);
});

test("an input sent twice counts once", () => {
  const match = begin();
  const { id } = match.waiting.roll;
  match.roll(id);
  expect(match.roll(id)).toBeUndefined();
  expect(match.events).toHaveLength(1);
});

test("an offer stays open until the roll, even after a bot has taken a later one", () => {
  const pace = { bots: [undefined, race.bots.quick] };
  const match = begin(1, pace);
  expect(match.view(0).score).toEqual([0, 2]);
  match.answer(match.waiting.questions[0].id, true, pace);
  roll(match, { ...pace, faces: [1] });
  expect(match.events.map(({ seat, gain }) => [seat, gain])).toEqual([
    [0, 2],
    [1, 2],
    [0, 1],
  ]);
  expect(new LiveMatch(race, structuredClone(match.saved)).events).toEqual(match.events);
});

test("play on stops at a notable event or a question", () => {
  for (let seed = 0; seed < 30; seed++) {
    const match = begin(seed);
    roll(match, { until: "notable" });
    expect(match.events).toHaveLength(match.events[0].roll === 6 ? 1 : 2);
  }
});

test("undo and redo retrace a whole match", () => {
  const match = begin();
  const seen = [];
  while (!match.result) {
    seen.push(match.events);
    if (required(match)) match.answer(required(match).id, true);
    else roll(match);
  }
  const { result } = match;
  for (const events of seen.toReversed()) {
    match.undo();
    expect(match.events).toEqual(events);
  }
  expect(match.canUndo).toBe(false);
  while (match.canRedo) match.redo();
  expect(match.result).toEqual(result);
});

test("after an undo the same choice meets the same dice, and another meets fresh ones", () => {
  let differed = 0;
  for (let seed = 0; seed < 120; seed++) {
    const match = atFirstSprint(seed);
    const [first, other, again] = [true, false, true].map((sprint) => {
      match.answer(required(match).id, sprint);
      roll(match);
      const [face] = match.lastThrow.faces;
      match.undo("answer");
      return face;
    });
    expect(again).toBe(first);
    if (other !== first) differed++;
  }
  // Fresh dice differ five times in six.
  expect(differed).toBeGreaterThan(85);
});

test("a copy that follows the changes stays the same match", () => {
  const match = begin();
  const copy = new LiveMatch(race, structuredClone(match.saved));
  for (const move of [() => roll(match), () => roll(match), () => match.undo(), () => match.redo()])
    copy.follow(structuredClone(move()));
  expect(copy.saved).toEqual(match.saved);
  expect(copy.waiting).toEqual(match.waiting);
});

test("under corrected rules, finished plays stand and inputs that no longer fit are dropped", () => {
  const match = atFirstSprint(1);
  match.answer(required(match).id, true);
  const kindly = { ...race, rulesVersion: 2 };
  const strictly = { ...kindly, check: (_state, _seat, _question, answer) => (answer ? "No sprinting." : undefined) };
  const resume = (game) => new LiveMatch(game, upgradeMatch(game, structuredClone(match.saved)));
  expect(resume(kindly).waiting).toEqual(match.waiting);
  expect(required(resume(strictly)).question).toBe("sprint?");
  expect(resume(strictly).events).toEqual(match.events);
  expect(() => upgradeMatch(race, { ...match.saved, rulesVersion: 2 })).toThrow("newer Dugout");
});
