/** When a pitcher has had enough, and who follows him. */
import type { Random } from "../../../core/random.ts";
import type { Side } from "../../../core/table.ts";
import { isGradeB } from "../allowed.ts";
import { STAT } from "../columns.ts";
import { clamp } from "../fitting/arithmetic.ts";
import { PITCHER } from "../positions.ts";
import { leadOf, READY, type State, statOf } from "../state.ts";
import { type Club, outsOwed, reliefsOwed } from "./club.ts";
import { FRESH_CLUB } from "./line-up.ts";
import { type Role, STRAIN_OF_A_RUN } from "./roles.ts";
import { NOBODY } from "./squad.ts";

export function clubOf(state: State, side: Side): Club {
  return state.occasion.clubs?.[side] ?? FRESH_CLUB;
}

/** From 0 up to 1. */
export function whim(random: Random): number {
  return random.below(1024) / 1024;
}

/** About how many more outs the manager means to get from his pitcher, if no more runs come in. */
export function outsLeft(state: State, side: Side): number {
  const dugout = state.dugouts[side];
  const pitcher = dugout.field[PITCHER];
  const role = state.kit.squads[side].roles[pitcher];
  const outs = statOf(dugout, pitcher, STAT.outsPitched);
  const runs = statOf(dugout, pitcher, STAT.runsAllowed);
  if (dugout.outings.length > 1) return role.reliefOuts * (runs === 0 ? 1.1 : 1.3) - outs - runs;
  return role.leash + clamp(0.25 * outsOwed(clubOf(state, side), role), -12, 12) - outs - STRAIN_OF_A_RUN * runs;
}

const RUNNERS = [0, 1, 1, 2, 1, 2, 2, 3];

/** The pitcher to bring in before the next batter, or `NOBODY`. */
export function reliever(state: State, side: Side, random: Random): number {
  const left = outsLeft(state, side);
  if (left > 3 && state.inning < 9 && state.effects.length === 0) return NOBODY;
  const dugout = state.dugouts[side];
  const starter = dugout.outings.length === 1;
  const runners = RUNNERS[state.occupied];
  if (state.outs === 0 && runners <= Number(state.kit.extraRunner && state.inning > 9)) {
    const closer = state.inning >= 9 && !starter ? closerInstead(state, side) : NOBODY;
    if (closer !== NOBODY) return closer;
    if (left > (starter ? 2 : 2.2) * whim(random) + 0.4) return NOBODY;
  } else {
    const trouble = runners * (starter ? 1.1 : 0.7) + (isGradeB(state, side) ? 1.5 : 0);
    if (left - trouble > -1.2 || (runners === 0 && left > -3)) return NOBODY;
  }
  return bestReliever(state, side, random, left < -9);
}

function isSave(state: State, side: Side): boolean {
  const lead = leadOf(state, side);
  return lead > 0 && lead <= 3;
}

function closerInstead(state: State, side: Side): number {
  if (!isSave(state, side)) return NOBODY;
  const { roles, bullpen } = state.kit.squads[side];
  const { status, field } = state.dugouts[side];
  const { workloads } = clubOf(state, side);
  if (roles[field[PITCHER]].closer > 0.2) return NOBODY;
  for (const { player, closer } of bullpen)
    if (closer > 0.4 && status[player] === READY && workloads[player].rested <= state.occasion.day) return player;
  return NOBODY;
}

/** Only when `desperate` does a tired reliever or tomorrow's starter come in. */
export function bestReliever(state: State, side: Side, random: Random, desperate: boolean): number {
  const squad = state.kit.squads[side];
  const { status } = state.dugouts[side];
  const club = clubOf(state, side);
  let [chosen, highest] = [NOBODY, Number.NEGATIVE_INFINITY];
  for (const role of desperate ? squad.roles : squad.bullpen) {
    if (status[role.player] !== READY) continue;
    const tired = club.workloads[role.player].rested > state.occasion.day;
    if (desperate ? !squad.cards[role.player].pitches : tired) continue;
    const unsuited = (tired ? 30 : 0) + (role.reliefs === 0 || role.hitter ? 20 : 0);
    const score = reliefsOwed(club, role) + suitability(state, side, role) + 0.5 * whim(random) - unsuited;
    if (score <= highest) continue;
    highest = score;
    chosen = role.player;
  }
  return chosen;
}

/** Closers are kept for saves, long men come in early, and the best pitch when it is close. */
function suitability(state: State, side: Side, role: Role): number {
  const outsToGo = 3 * Math.max(1, 10 - state.inning) - state.outs;
  const close = Math.abs(leadOf(state, side)) <= 2;
  const finishes = outsToGo <= role.reliefOuts + 1.5;
  const closing = finishes && isSave(state, side) ? 6 : finishes && close ? 1 : outsToGo <= 6 ? -2.5 : -6;
  const long = outsToGo > 12 ? 0.12 * role.reliefOuts : 0;
  return closing * role.closer + long + (close && state.inning >= 7 ? 6 : -4) * role.stuff;
}
