import { dice, type Roll } from "../../../core/dice.ts";
import { closePlayNumber, RUNNING } from "../charts.ts";
import type { Move, Play, PlayResult } from "../events.ts";
import {
  allAdvance,
  BASE_NAMES,
  BATTER,
  batterOut,
  FIRST,
  isOn,
  out,
  PLATE,
  playOf,
  SECOND,
  safe,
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

/** Asks whether to send a runner on a close play. `playWith` gives the whole play for his move, or for none. */
function closePlay(
  scene: Scene,
  table: BaseballTable,
  runner: number,
  to: number,
  fielder: Position,
  playWith: (move?: Move) => Play,
): Play {
  const number = closePlayNumber(speedOn(scene, runner), fielderCard(scene, fielder).arm);
  const held = playWith();
  const arrives = playWith(safe(runner, to));
  const thrownOut = playWith(out(runner, to, throwTo(fielder, to === PLATE ? CATCHER : THIRD_BASE)));
  const name = nameOf(scene, scene.batting, playerOn(scene, runner));
  const sent = choose(
    table,
    scene.batting,
    "send",
    `The ball is in ${POSITION_NAMES[fielder]}. Send ${name} ${to === PLATE ? "" : "to "}${BASE_NAMES[to]}?`,
    [
      certain(scene, "Hold him", held),
      gamble(scene, `Send him, safe on ${number} or less`, number / 6, arrives, thrownOut),
    ],
  );
  if (sent === 0) return held;
  return table.roll(THROW, scene.batting) < number ? arrives : thrownOut;
}

/** Everyone takes as many bases as the batter, but for one runner who may have tried for more. */
function hitWith(
  occupied: number,
  result: PlayResult,
  bases: number,
  fielder: Position,
  ...extra: (Move | undefined)[]
): Play {
  const moves = allAdvance(occupied, bases);
  for (const move of extra) if (move) moves[moves.findIndex(({ runner }) => runner === move.runner)] = move;
  moves.push(safe(BATTER, bases));
  return playOf(result, fielder, moves);
}

export function stationToStation(occupied: number, result: PlayResult, bases: number, fielder: Position): Play {
  return hitWith(occupied, result, bases, fielder);
}

/** One roll serves all the runners. `going` is a hit-and-run. */
export function outfieldSingle(scene: Scene, table: BaseballTable, fielder: Position, going: boolean): Play {
  const { occupied } = scene;
  if (going) return hitWith(occupied, "single", 1, fielder, safe(FIRST, THIRD));
  if (!isOn(occupied, FIRST) && !isOn(occupied, SECOND)) return hitWith(occupied, "single", 1, fielder);
  const roll = table.roll(RUNNING_DICE, scene.batting);
  const runner = isOn(occupied, SECOND) ? SECOND : FIRST;
  const ahead = margin(
    scene,
    roll,
    runner === SECOND ? RUNNING.homeOnSingle : RUNNING.thirdOnSingle,
    runner,
    runner + 2,
    fielder,
  );
  if (ahead <= -RUNNING.close) return hitWith(occupied, "single", 1, fielder);
  if (ahead <= 0)
    return closePlay(scene, table, runner, runner + 2, fielder, (move) =>
      hitWith(occupied, "single", 1, fielder, move),
    );
  const trails =
    runner === SECOND && isOn(occupied, FIRST) && margin(scene, roll, RUNNING.thirdOnSingle, FIRST, THIRD, fielder) > 0;
  return hitWith(occupied, "single", 1, fielder, safe(runner, runner + 2), trails ? safe(FIRST, THIRD) : undefined);
}

export function double(scene: Scene, table: BaseballTable, fielder: Position, going: boolean): Play {
  const { occupied } = scene;
  if (!isOn(occupied, FIRST)) return hitWith(occupied, "double", 2, fielder);
  const ahead = going
    ? 1
    : margin(scene, table.roll(RUNNING_DICE, scene.batting), RUNNING.homeOnDouble, FIRST, PLATE, fielder);
  if (ahead <= -RUNNING.close) return hitWith(occupied, "double", 2, fielder);
  if (ahead <= 0)
    return closePlay(scene, table, FIRST, PLATE, fielder, (move) => hitWith(occupied, "double", 2, fielder, move));
  return hitWith(occupied, "double", 2, fielder, safe(FIRST, PLATE));
}

function flyWith(fielder: Position, lead?: Move): Play {
  if (!lead) return playOf("fly-out", fielder, [batterOut(fielder)]);
  return playOf(lead.to === PLATE && lead.out === 0 ? "sacrifice-fly" : "fly-out", fielder, [batterOut(fielder), lead]);
}

export function flyBall(scene: Scene, table: BaseballTable, fielder: Position): Play {
  const { occupied } = scene;
  if (scene.outs === 2 || occupied < 2) return flyWith(fielder);
  const roll = table.roll(RUNNING_DICE, scene.batting);
  const takesThird = isOn(occupied, SECOND) && margin(scene, roll, RUNNING.thirdOnFly, SECOND, THIRD, fielder) > 0;
  if (!isOn(occupied, THIRD)) return flyWith(fielder, takesThird ? safe(SECOND, THIRD) : undefined);
  const ahead = margin(scene, roll, RUNNING.homeOnFly, THIRD, PLATE, fielder);
  if (ahead <= -RUNNING.close) return flyWith(fielder);
  if (ahead <= 0) return closePlay(scene, table, THIRD, PLATE, fielder, (move) => flyWith(fielder, move));
  if (!takesThird) return flyWith(fielder, safe(THIRD, PLATE));
  return playOf("sacrifice-fly", fielder, [batterOut(fielder), safe(THIRD, PLATE), safe(SECOND, THIRD)]);
}
