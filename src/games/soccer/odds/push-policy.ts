import { HOME } from "../../../core/table.ts";
import { rankingOf } from "../rules/ranking.ts";
import { type Period, SECOND_OVERTIME } from "../types.ts";
import type { PushPolicy } from "./course.ts";
import { PUSH_TABLE } from "./push-table.ts";

export type Stake = keyof typeof PUSH_TABLE;
/** The leads that the table covers. Further behind is read as the first; further ahead, nobody pushes. */
export const LEADS = [-3, -2, -1, 0, 1];

function stakeOf(period: Period, decisive: boolean): Stake {
  return period === SECOND_OVERTIME ? "overtime" : decisive ? "cup" : "league";
}

/**
 * The computer manager. He pushes only with the ball and while the other side is not pushing: at other times it
 * hands the opponent shots sooner, or trades his own good ones for worse.
 */
export const computerPushes: PushPolicy = ({ period, left, side, lead, pushing }, { ranking, decisive, carried }) => {
  if (pushing !== 0) return false;
  const ahead = side === HOME ? lead + carried : -lead - carried;
  const byLead = PUSH_TABLE[stakeOf(period, decisive)][rankingOf(side, ranking) + 2];
  return byLead?.[Math.max(0, ahead - LEADS[0])]?.includes(left) ?? false;
};
