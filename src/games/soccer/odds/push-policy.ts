import { type Period, type Ranking, SECOND_OVERTIME } from "../types.ts";
import { PUSH_TABLE } from "./push-table.ts";

export type Stake = keyof typeof PUSH_TABLE;
/** The leads that the table covers. Further behind is read as the first; further ahead, nobody pushes. */
export const LEADS = [-3, -2, -1, 0, 1];

export function stakeOf(period: Period, decisive: boolean): Stake {
  return period === SECOND_OVERTIME ? "overtime" : decisive ? "cup" : "league";
}

/**
 * The computer manager's choice, for a side that has the ball while nobody is pushing. At other times PUSH only
 * helps the opponent: it hands him shots, or trades one's own good ones for worse.
 */
export function shouldPush(stake: Stake, ranking: Ranking, lead: number, unitsLeft: number): boolean {
  return PUSH_TABLE[stake][ranking + 2]?.[Math.max(0, lead - LEADS[0])]?.includes(unitsLeft) ?? false;
}
