import { sum } from "../../src/core/arithmetic.ts";
import type { Bot } from "../../src/core/game.ts";
import { skirmish } from "../../src/games/skirmish/game.ts";
import type { Skirmish } from "../../src/games/skirmish/types.ts";
import { report } from "../measure.ts";
import { percentWon } from "../skirmish-series.ts";

/** Processor time for each activation, from the choice of model on. */
const milliseconds: number[] = [];

const timed: Bot<Skirmish> = (state, seat, question, random) => {
  if (question.kind === "act" && question.model === null) milliseconds.push(0);
  const start = process.cpuUsage();
  const answer = skirmish.bots.strong(state, seat, question, random);
  if (question.kind === "act") milliseconds[milliseconds.length - 1] += process.cpuUsage(start).user / 1000;
  return answer;
};

const through = "library";
report({
  name: "Skirmish: strong beats quick, of 200",
  through,
  value: percentWon(timed, skirmish.bots.quick, 200),
  unit: "%",
  atLeast: 70,
});
const mean = sum(milliseconds) / milliseconds.length;
report({
  name: "Skirmish: an activation of the strong bot, on average",
  through,
  value: mean,
  unit: "ms",
  atMost: 1000,
});
report({
  name: "Skirmish: an activation of the strong bot, at worst",
  through,
  value: Math.max(...milliseconds),
  unit: "ms",
  atMost: 1000,
});
