/** Steals, bunts and walks come at each player's real rate, in the situations that call for them. */
import type { Random } from "../../../core/random.ts";
import type { Side } from "../../../core/table.ts";
import { PITCHER } from "../positions.ts";
import type { DefenceCall, OffenceCall } from "../questions.ts";
import { batterOf, leadOf, playerOn, type State } from "../state.ts";
import { whim } from "./bullpen.ts";

const [FIRST, SECOND, THIRD] = [1, 2, 4];

const STEAL_SECOND: OffenceCall = { kind: "steal", base: 1 };
const STEAL_THIRD: OffenceCall = { kind: "steal", base: 2 };
const BUNT: OffenceCall = { kind: "bunt" };
const HIT_AND_RUN: OffenceCall = { kind: "hit-and-run" };
const WALK: DefenceCall = { kind: "walk" };
const INFIELD_IN: DefenceCall = { kind: "infield", depth: "in" };
const HALFWAY: DefenceCall = { kind: "infield", depth: "halfway" };

/** With somebody on base. */
export function runningPlay(state: State, side: Side, random: Random): OffenceCall | undefined {
  const { occupied, outs, inning } = state;
  const lead = leadOf(state, side);
  if (Math.abs(lead) > 5 || (inning >= 8 && lead < -2)) return undefined;
  const { roles } = state.kit.squads[side];
  const roll = whim(random);
  const secondOpen = (occupied & (FIRST | SECOND)) === FIRST;
  const thirdOpen = (occupied & (SECOND | THIRD)) === SECOND;
  const steal = secondOpen ? roles[playerOn(state, 1)].steal : thirdOpen ? 0.2 * roles[playerOn(state, 2)].steal : 0;
  if (roll < Math.min(0.8, steal)) return secondOpen ? STEAL_SECOND : STEAL_THIRD;
  if (outs === 2) return undefined;
  const batter = batterOf(state);
  if (1 - roll <= buntChance(state, roles[batter].bunt, batter === state.dugouts[side].field[PITCHER])) return BUNT;
  const runs = occupied === FIRST && roll < steal * 1.12 && roles[batter].bunt > 0;
  return runs ? HIT_AND_RUN : undefined;
}

/** A man who bunted more often than there are chances with nobody out also does so with one out. */
function buntChance({ occupied, outs, inning }: State, appetite: number, pitcher: boolean): number {
  if (occupied & THIRD) return occupied === FIRST + SECOND + THIRD || outs === 0 ? 0 : 0.15 * Math.min(1, appetite);
  if (outs === 0) return appetite * (inning >= 7 ? 1.5 : 0.8);
  return pitcher ? appetite * 0.6 : appetite - 1;
}

/** With a runner on second or third. First base must be open, so no walk ever forces a run in. */
export function defensivePlay(state: State, side: Side, random: Random): DefenceCall | undefined {
  const { occupied, outs, inning } = state;
  const lead = leadOf(state, side);
  const runners = occupied === SECOND + THIRD ? 2 : 1;
  // Late, the batter is not put on if his would be the tying or the winning run.
  const matters = inning >= 7 && lead >= runners && lead <= runners + 1;
  if ((occupied & FIRST) === 0 && outs > 0 && !matters && lead <= 2 && lead >= -5) {
    const { feared } = state.kit.squads[state.batting].roles[batterOf(state)];
    if (whim(random) < feared * (inning >= 7 ? 1.6 : inning >= 4 ? 0.9 : 0.4) * runners) return WALK;
  }
  if ((occupied & THIRD) === 0 || outs === 2 || state.infield !== "back" || lead > 1 || lead < -4) return undefined;
  if (inning >= 9 && lead <= 0) return INFIELD_IN;
  if (inning < 7 || (occupied & FIRST && outs === 1)) return undefined;
  return lead === 1 ? HALFWAY : INFIELD_IN;
}
