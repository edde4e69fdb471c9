import { dice, type Roll } from "../../../core/dice.ts";
import { isGradeB } from "../allowed.ts";
import { BOX_21, CONTROL, GLOVE, GLOVE_CHART, gradeRow, readBox, THIRTY, WALK } from "../cards.ts";
import type { Reading } from "../events.ts";
import { bestAtOne, PITCHER } from "../positions.ts";
import { type BaseballTable, batterCard, fielderCard, fieldingSide, type Scene } from "../state.ts";
import { type Draft, EFFECTS, type EffectRule, holdsNow } from "./effects.ts";
import { defenceAt } from "./ratings.ts";

const PITCH = dice("At bat", "red", "white", "blue");
const SECOND_PITCH = dice("At bat: the second roll", "red", "white", "blue");
const NO_RULES: readonly EffectRule[] = [];

const MUST_SWING: EffectRule = {
  name: "Hit-and-run",
  about: "He has to swing at whatever comes, which takes 1 from his total in columns 5 and 6.",
  read(reading) {
    if (reading.box >= CONTROL * 6) reading.shift--;
  },
};

/** The effects that bear on this batter and pitcher, oldest first, so that the newest has the last word. */
export function rulesNow(scene: Scene, going: boolean): readonly EffectRule[] {
  return scene.effects.length === 0 && !going ? NO_RULES : rulesInForce(scene, going);
}

function rulesInForce(scene: Scene, going: boolean): EffectRule[] {
  const rules = scene.effects.filter((effect) => holdsNow(scene, effect)).map(({ kind }) => EFFECTS[kind]);
  return going ? [...rules, MUST_SWING] : rules;
}

/** Finds a roll on the two cards as they are printed. */
function readCards(scene: Scene, roll: Roll, column: number): Draft {
  const pair = roll % 36;
  const place = column * 6 + ((pair / 6) | 0);
  const batter = batterCard(scene);
  const box = batter.boxes[place];
  let row = 0;
  let fielder = 0;
  let against = 0;
  let shift = 0;
  if (column !== GLOVE) {
    row = gradeRow(pair % 6, isGradeB(scene, fieldingSide(scene)));
    against = fielderCard(scene, PITCHER).cells[column * 6 + row];
    shift = scene.kit.parkShifts[column * 36 + pair];
  } else if (place !== BOX_21) {
    fielder = GLOVE_CHART[pair];
    against = bestAtOne(fielder, defenceAt(scene, fielder));
    shift = (scene.infield === "in" ? 1 : 0) + (scene.occupied > 1 ? batter.clutch : 0);
  }
  const outcome = readBox(box, against + shift);
  return { kind: "reading", roll, box: place, row, fielder, number: box.number, against, shift, outcome };
}

/** The same, with each rule's changes. */
export function readRoll(scene: Scene, roll: Roll, rules: readonly EffectRule[]): Reading {
  const column = (roll / 36) | 0;
  return rules === NO_RULES ? readCards(scene, roll, column) : readUnder(rules, scene, roll, column);
}

function readUnder(rules: readonly EffectRule[], scene: Scene, roll: Roll, rolled: number): Reading {
  let column = rolled;
  for (const rule of rules) column = rule.column ?? column;
  const reading = readCards(scene, roll, column);
  for (const rule of rules) rule.read?.(reading, scene);
  const box = batterCard(scene).boxes[reading.box];
  reading.outcome = reading.number === THIRTY.number ? WALK : readBox(box, reading.against + reading.shift);
  return reading;
}

/** Throws the three dice for the batter, twice where the book says so. */
export function pitch(scene: Scene, table: BaseballTable, going: boolean): Reading {
  const rules = rulesNow(scene, going);
  const first = readRoll(scene, table.roll(PITCH, scene.batting), rules);
  table.log?.push(first);
  return rules === NO_RULES ? first : rollThatStands(scene, table, rules, first);
}

function rollThatStands(scene: Scene, table: BaseballTable, rules: readonly EffectRule[], first: Reading): Reading {
  const keeps = rules.findLast(({ rolls }) => rolls)?.rolls;
  if (keeps === undefined) return first;
  const second = readRoll(scene, table.roll(SECOND_PITCH, scene.batting), rules);
  const kept = (keeps === "best" ? second.outcome > first.outcome : second.outcome < first.outcome) ? second : first;
  table.log?.push({ kind: "note", text: `The ${kept === first ? "first" : "second"} of his two rolls stands.` }, kept);
  return kept;
}
