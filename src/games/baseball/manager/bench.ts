/** Pinch hitters, pinch runners and late fielders. Each reserve gets in about as often as he really did. */
import type { Random } from "../../../core/random.ts";
import type { Side } from "../../../core/table.ts";
import { clamp } from "../fitting/arithmetic.ts";
import { bestAtOne, CATCHER, DESIGNATED_HITTER, PITCHER, type Position } from "../positions.ts";
import type { DefenceCall, Substitute } from "../questions.ts";
import { batterOf, leadOf, playerOn, READY, type State } from "../state.ts";
import { bestReliever, clubOf, outsLeft, whim } from "./bullpen.ts";
import { benchGamesOwed } from "./club.ts";
import type { Role } from "./roles.ts";
import { NOBODY } from "./squad.ts";

/** From 0 to 1. */
export function eagerness(state: State, side: Side, role: Role): number {
  return clamp(role.offBench + 0.4 * benchGamesOwed(clubOf(state, side), role), 0, 1);
}

function substitute(leaves: number, player: number): Substitute | undefined {
  return player === NOBODY ? undefined : { kind: "substitute", leaves, player };
}

/** Whether somebody on the bench could play the position afterwards. */
function isCovered(state: State, side: Side, position: Position): boolean {
  const { hitters, cards } = state.kit.squads[side];
  const { status } = state.dugouts[side];
  for (const { player } of hitters) if (status[player] === READY && cards[player].rated[position]) return true;
  return false;
}

export function pinchHitter(state: State, side: Side, random: Random): Substitute | undefined {
  const { roles, hitters } = state.kit.squads[side];
  const { field, status, pinch } = state.dugouts[side];
  const batter = batterOf(state);
  const forPitcher = batter === field[PITCHER];
  if (forPitcher ? roles[batter].hitter || !isSpent(state, side) : state.inning < 7 || pinch.includes(batter))
    return undefined;
  const lead = leadOf(state, side);
  const rout = Math.abs(lead) >= 6;
  const least = forPitcher ? Number.NEGATIVE_INFINITY : whim(random);
  if (!forPitcher && least > (rout ? 0.3 : lead < 0 ? 0.25 * (state.inning - 6) : lead === 0 ? 0.3 : 0.1))
    return undefined;
  let [chosen, highest] = [NOBODY, least];
  for (const role of forPitcher ? roles : hitters) {
    if (status[role.player] !== READY || (!role.hitter && role.offBench === 0)) continue;
    const better = role.bat - roles[batter].bat;
    const score = forPitcher
      ? benchGamesOwed(clubOf(state, side), role) +
        role.pinchHits +
        4 * better +
        0.5 * whim(random) -
        2 * role.starts[CATCHER]
      : eagerness(state, side, role) * role.pinchHits * (rout ? 1 : clamp(0.7 + 14 * better, 0, 1.5));
    if (score <= highest) continue;
    highest = score;
    chosen = role.player;
  }
  if (chosen === NOBODY) return undefined;
  const followed = forPitcher
    ? bestReliever(state, side, random, false) !== NOBODY
    : isCovered(state, side, field.indexOf(batter));
  return followed ? substitute(batter, chosen) : undefined;
}

/** A pitcher who is nearly done gives up his turn at bat, sooner if his side needs runs. */
function isSpent(state: State, side: Side): boolean {
  const lead = leadOf(state, side);
  const starter = state.dugouts[side].outings.length === 1;
  const needed = lead < 0 && state.inning >= 7 ? (starter ? 6 : 4) : lead <= 0 && state.inning >= 5 ? 3 : 2;
  // Visitors who bat in the ninth, or anyone behind in it, may have no use for him again.
  return outsLeft(state, side) < needed || (lead < 0 && state.inning >= 9);
}

/** For a slow man who carries the tying or winning run, late. */
export function pinchRunner(state: State, side: Side, random: Random): Substitute | undefined {
  const lead = leadOf(state, side);
  if (lead > 1 || lead < -2 || (state.occupied & 3) === 0) return undefined;
  const { hitters, cards } = state.kit.squads[side];
  const { field, status, pinch } = state.dugouts[side];
  const runner = playerOn(state, state.occupied & 1 ? 1 : 2);
  if (cards[runner].speed > 2 || runner === field[PITCHER] || pinch.includes(runner)) return undefined;
  for (const role of hitters) {
    if (status[role.player] !== READY || cards[role.player].speed <= cards[runner].speed) continue;
    if (whim(random) >= 2 * eagerness(state, side, role) * role.pinchRuns) continue;
    return isCovered(state, side, field.indexOf(runner)) ? substitute(runner, role.player) : undefined;
  }
  return undefined;
}

/** As an inning begins: a better glove to hold a late lead, or a rest for a regular in a rout. */
export function lateFielder(state: State, side: Side, random: Random): Substitute | undefined {
  const lead = leadOf(state, side);
  const rout = Math.abs(lead) >= 6;
  if (!rout && (lead <= 0 || state.inning < 8)) return undefined;
  const { hitters, cards, roles } = state.kit.squads[side];
  const { field, status, order } = state.dugouts[side];
  for (const role of hitters) {
    if (status[role.player] !== READY) continue;
    if (whim(random) >= eagerness(state, side, role) * (1.1 - role.pinchHits - role.pinchRuns)) continue;
    const card = cards[role.player];
    for (let position = CATCHER; position < DESIGNATED_HITTER; position++) {
      const leaves = field[position];
      if (!card.rated[position] || !state.lineUps[side].order.includes(leaves) || !order.includes(leaves)) continue;
      const gain = bestAtOne(position, cards[leaves].defence[position]) - bestAtOne(position, card.defence[position]);
      if (rout || gain > 0 || (gain === 0 && roles[leaves].starts[position] < 0.75))
        return substitute(leaves, role.player);
    }
  }
  return undefined;
}

/** Where the new pitcher would bat at once, he takes the place in the order of the man who has just batted. */
export function doubleSwitch(state: State, side: Side, pitcher: number, random: Random): DefenceCall | undefined {
  const { order, up, field, status } = state.dugouts[side];
  const { hitters, cards, roles } = state.kit.squads[side];
  const slot = order.indexOf(field[PITCHER]);
  if (slot < 0 || (slot - up + 9) % 9 > 2 || roles[pitcher].reliefOuts <= 3 - state.outs) return undefined;
  const leaves = order[(up + 8) % 9];
  const position = field.indexOf(leaves);
  if (position <= PITCHER || roles[leaves].starts[position] > 0.9) return undefined;
  for (const role of hitters)
    if (
      status[role.player] === READY &&
      cards[role.player].rated[position] &&
      whim(random) < eagerness(state, side, role)
    )
      return { kind: "double-switch", pitcher, leaves, player: role.player };
  return undefined;
}
