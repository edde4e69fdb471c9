import { other, type Side } from "../../../core/table.ts";
import { enduranceLeft, isGradeB } from "../allowed.ts";
import type { Kit } from "../kit.ts";
import { PITCHER } from "../positions.ts";
import type { Prospect } from "../questions.ts";
import { READY, type Scene } from "../state.ts";
import { INNING_OVER, type Step, situationOf, stepsFor } from "./steps.ts";

/** More runs than this are counted as this many. */
const MOST_RUNS = 19;
const WIDTH = MOST_RUNS + 1;
const NEGLIGIBLE = 1e-7;
const MOST_BATTERS = 400;
/** A pitcher who is left in past his endurance is expected to face so many more. */
const LINGERS = 3;

const stepsByKit = new WeakMap<Kit, Map<string, Step[][]>>();

/** Gives the steps for the nth batter from now: against the present pitcher until he tires, and then the bullpen. */
function stepsByTurn(scene: Scene, batting: Side): (turn: number) => Step[][] {
  const side = other(batting);
  const { field, status, outings } = scene.dugouts[side];
  const { order, up } = scene.dugouts[batting];
  const present = [outings[outings.length - 1].pitcher];
  const rested = scene.kit.squads[side].bullpen
    .map(({ player }) => player)
    .filter((player) => status[player] === READY);
  const bullpen = rested.length > 0 ? rested.slice(0, 3) : present;
  const left = enduranceLeft(scene, side);
  const stays = field[PITCHER] !== present[0] ? 0 : left > 0 ? left : LINGERS;
  const known = stepsByKit.get(scene.kit) ?? new Map<string, Step[][]>();
  stepsByKit.set(scene.kit, known.size > 2000 ? new Map() : known);
  const setting = JSON.stringify([
    batting,
    field.slice(PITCHER + 1),
    scene.effects,
    scene.effects.length > 0 && scene.inning >= 9,
  ]);
  const keys = [`${setting} ${present} ${isGradeB(scene, side)}`, `${setting} ${bullpen}`];
  return (turn) => {
    const slot = (up + turn) % 9;
    const key = `${keys[turn < stays ? 0 : 1]} ${order[slot]}`;
    const steps = known.get(key) ?? stepsFor(scene, batting, slot, turn < stays ? present : bullpen);
    known.set(key, steps);
    return steps;
  };
}

/**
 * The chance of each number of runs that a side has yet to score, from `prospects` in inning `first` to the end of
 * inning `last`. It follows every way the innings can go, one batter at a time.
 */
export function runsToCome(
  scene: Scene,
  batting: Side,
  first: number,
  last: number,
  prospects: readonly Prospect[],
): Float64Array {
  const innings = last - first + 1;
  const size = innings * INNING_OVER;
  // One row of runs for each inning and situation; the last row gathers finished games.
  let now = new Float64Array((size + 1) * WIDTH);
  let next = new Float64Array(now.length);
  const total = new Float64Array(WIDTH);
  const rowOf = (inning: number, situation: number): number => {
    if (situation !== INNING_OVER) return inning * INNING_OVER + situation;
    const placed = scene.kit.extraRunner && first + inning >= 9 && inning + 1 < innings ? 2 : 0;
    return (inning + 1) * INNING_OVER + placed;
  };
  for (const prospect of prospects)
    (prospect.batterDone ? next : now)[rowOf(0, situationOf(prospect)) * WIDTH + prospect.runs] += prospect.chance;
  const stepsAt = stepsByTurn(scene, batting);
  let finished = 0;
  for (let turn = 0; turn < MOST_BATTERS; turn++) {
    for (let runs = 0; runs < WIDTH; runs++) {
      total[runs] += now[size * WIDTH + runs];
      finished += now[size * WIDTH + runs];
    }
    let alive = turn === 0;
    const steps = stepsAt(turn);
    for (let row = 0; row < size; row++) {
      const from = row * WIDTH;
      let [least, most] = [0, MOST_RUNS];
      while (most >= 0 && now[from + most] < NEGLIGIBLE) most--;
      if (most < 0) continue;
      while (now[from + least] < NEGLIGIBLE) least++;
      alive = true;
      for (const { to, runs, chance } of steps[row % INNING_OVER]) {
        const into = rowOf(Math.floor(row / INNING_OVER), to) * WIDTH;
        for (let had = least; had <= most; had++)
          next[into + Math.min(MOST_RUNS, had + runs)] += now[from + had] * chance;
      }
    }
    if (!alive) break;
    [now, next] = [next, now.fill(0)];
  }
  return total.map((chance) => chance / finished);
}
