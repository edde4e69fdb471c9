import { dice, type Roll } from "../../../core/dice.ts";
import { closePlayNumber, RUNNING } from "../charts.ts";
import type { Move, Play } from "../events.ts";
import {
  BASE_NAMES,
  batterOut,
  FIRST,
  isOn,
  isRun,
  out,
  PLATE,
  playOf,
  routine,
  SECOND,
  safe,
  stationToStation,
  THIRD,
  throwTo,
} from "../moves.ts";
import { CATCHER, CENTER_FIELD, POSITION_NAMES, type Position, THIRD_BASE } from "../positions.ts";
import { type BaseballTable, fielderCard, playerOn, type Scene } from "../state.ts";
import { certain, choose, gamble } from "./choose.ts";
import { speedOn } from "./ratings.ts";
import { nameOf } from "./roster.ts";

const RUNNING_DICE = dice("Running", "red", "white");
const THROW = dice("The throw", "blue");

/** By how many 36ths a runner makes an extra base on this roll; 0 or less if he does not. */
function margin(scene: Scene, roll: Roll, chance: number, runner: number, to: number, fielder: Position): number {
  return (
    chance +
    scene.kit.era.running +
    RUNNING.perSpeed * (speedOn(scene, runner) - 3) -
    RUNNING.perArm * (fielderCard(scene, fielder).arm - 3) +
    (scene.outs === 2 ? RUNNING.twoOut : 0) +
    (to === THIRD ? RUNNING.farField * (fielder - CENTER_FIELD) : 0) -
    roll
  );
}

function thrownOut(runner: number, to: number, fielder: Position): Move {
  return out(runner, to, throwTo(fielder, to === PLATE ? CATCHER : THIRD_BASE));
}

/** Asks whether to send a runner on a close play, which is `held` if he stays. */
function closePlay(
  scene: Scene,
  table: BaseballTable,
  runner: number,
  to: number,
  held: Play,
  including: (play: Play, move: Move) => Play,
): Play {
  const { fielder } = held;
  const number = closePlayNumber(speedOn(scene, runner), fielderCard(scene, fielder).arm);
  const arrives = including(held, safe(runner, to));
  const fails = including(held, thrownOut(runner, to, fielder));
  const name = nameOf(scene, scene.batting, playerOn(scene, runner));
  const sent = choose(
    table,
    scene.batting,
    "send",
    `The ball is in ${POSITION_NAMES[fielder]}. Send ${name} ${to === PLATE ? "" : "to "}${BASE_NAMES[to]}?`,
    [
      certain(scene, "Hold him", held),
      gamble(scene, `Send him, safe on ${number} or less`, number / 6, arrives, fails),
    ],
  );
  if (sent === 0) return held;
  return table.roll(THROW, scene.batting) < number ? arrives : fails;
}

export const plainSingle = routine((occupied, fielder) => stationToStation(occupied, "single", 1, fielder));
const plainDouble = routine((occupied, fielder) => stationToStation(occupied, "double", 2, fielder));
const plainFly = routine((_, fielder) => playOf("fly-out", fielder, [batterOut(fielder)]));

/** A hit on which one runner does something else. */
function withMove(hit: Play, move: Move): Play {
  return playOf(
    hit.result,
    hit.fielder,
    hit.moves.map((each) => (each.runner === move.runner ? move : each)),
  );
}

/** One roll serves all the runners. `going` is a hit-and-run. */
export function outfieldSingle(scene: Scene, table: BaseballTable, fielder: Position, going: boolean): Play {
  const { occupied } = scene;
  const hit = plainSingle(occupied, fielder);
  if (going) return withMove(hit, safe(FIRST, THIRD));
  if (!isOn(occupied, FIRST) && !isOn(occupied, SECOND)) return hit;
  const roll = table.roll(RUNNING_DICE, scene.batting);
  const runner = isOn(occupied, SECOND) ? SECOND : FIRST;
  if (roll === RUNNING.blunder) return withMove(hit, thrownOut(runner, runner + 2, fielder));
  const ahead = margin(
    scene,
    roll,
    runner === SECOND ? RUNNING.homeOnSingle : RUNNING.thirdOnSingle,
    runner,
    runner + 2,
    fielder,
  );
  if (ahead <= -RUNNING.close) return hit;
  if (ahead <= 0) return closePlay(scene, table, runner, runner + 2, hit, withMove);
  const lead = withMove(hit, safe(runner, runner + 2));
  const trails =
    runner === SECOND && isOn(occupied, FIRST) && margin(scene, roll, RUNNING.thirdOnSingle, FIRST, THIRD, fielder) > 0;
  return trails ? withMove(lead, safe(FIRST, THIRD)) : lead;
}

export function double(scene: Scene, table: BaseballTable, fielder: Position, going: boolean): Play {
  const hit = plainDouble(scene.occupied, fielder);
  if (!isOn(scene.occupied, FIRST)) return hit;
  if (going) return withMove(hit, safe(FIRST, PLATE));
  const roll = table.roll(RUNNING_DICE, scene.batting);
  if (roll === RUNNING.blunder) return withMove(hit, thrownOut(FIRST, PLATE, fielder));
  const ahead = margin(scene, roll, RUNNING.homeOnDouble, FIRST, PLATE, fielder);
  if (ahead <= -RUNNING.close) return hit;
  return ahead <= 0 ? closePlay(scene, table, FIRST, PLATE, hit, withMove) : withMove(hit, safe(FIRST, PLATE));
}

function withTagUp({ result, fielder, moves }: Play, move: Move): Play {
  return playOf(isRun(move) ? "sacrifice-fly" : result, fielder, [...moves, move]);
}

export function flyBall(scene: Scene, table: BaseballTable, fielder: Position): Play {
  const { occupied } = scene;
  let fly = plainFly(0, fielder);
  if (scene.outs === 2 || occupied < 2) return fly;
  const roll = table.roll(RUNNING_DICE, scene.batting);
  const lead = isOn(occupied, THIRD) ? THIRD : SECOND;
  if (roll === RUNNING.blunder) return withTagUp(fly, thrownOut(lead, lead + 1, fielder));
  if (lead === THIRD) {
    const ahead = margin(scene, roll, RUNNING.homeOnFly, THIRD, PLATE, fielder);
    if (ahead <= -RUNNING.close) return fly;
    if (ahead <= 0) return closePlay(scene, table, THIRD, PLATE, fly, withTagUp);
    fly = withTagUp(fly, safe(THIRD, PLATE));
  }
  const takesThird = isOn(occupied, SECOND) && margin(scene, roll, RUNNING.thirdOnFly, SECOND, THIRD, fielder) > 0;
  return takesThird ? withTagUp(fly, safe(SECOND, THIRD)) : fly;
}
