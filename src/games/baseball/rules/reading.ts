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
  if (scene.effects.length === 0 && !going) return NO_RULES;
  const rules = scene.effects.filter((effect) => holdsNow(scene, effect)).map(({ kind }) => EFFECTS[kind]);
  return going ? [...rules, MUST_SWING] : rules;
}

/** Finds a roll on the two cards. */
export function readRoll(scene: Scene, roll: Roll, rules: readonly EffectRule[]): Reading {
  const pair = roll % 36;
  let column = (roll / 36) | 0;
  for (let at = 0; at < rules.length; at++) column = rules[at].column ?? column;
  const place = column * 6 + ((pair / 6) | 0);
  const batter = batterCard(scene);
  const box = batter.boxes[place];
  const reading: Draft = {
    kind: "reading",
    roll,
    box: place,
    row: 0,
    fielder: 0,
    number: box.number,
    against: 0,
    shift: 0,
    outcome: 0,
  };
  if (column !== GLOVE) {
    reading.row = gradeRow(pair % 6, isGradeB(scene, fieldingSide(scene)));
    reading.against = fielderCard(scene, PITCHER).cells[column * 6 + reading.row];
    reading.shift = scene.kit.parkShifts[column * 36 + pair];
  } else if (place !== BOX_21) {
    reading.fielder = GLOVE_CHART[pair];
    reading.against = bestAtOne(reading.fielder, defenceAt(scene, reading.fielder));
    reading.shift = (scene.infield === "in" ? 1 : 0) + (scene.occupied > 1 ? batter.clutch : 0);
  }
  for (let at = 0; at < rules.length; at++) rules[at].read?.(reading, scene);
  reading.outcome = reading.number === THIRTY.number ? WALK : readBox(box, reading.against + reading.shift);
  return reading;
}

/** Throws the three dice for the batter, twice where the book says so. */
export function pitch(scene: Scene, table: BaseballTable, going: boolean): Reading {
  const rules = rulesNow(scene, going);
  const first = readRoll(scene, table.roll(PITCH, scene.batting), rules);
  table.log?.push(first);
  const keeps = rules.length === 0 ? undefined : rules.findLast(({ rolls }) => rolls)?.rolls;
  if (keeps === undefined) return first;
  const second = readRoll(scene, table.roll(SECOND_PITCH, scene.batting), rules);
  const kept = (keeps === "best" ? second.outcome > first.outcome : second.outcome < first.outcome) ? second : first;
  table.log?.push({ kind: "note", text: `The ${kept === first ? "first" : "second"} of his two rolls stands.` }, kept);
  return kept;
}
