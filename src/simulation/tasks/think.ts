import { LiveMatch, type Until } from "../../core/live/live-match.ts";
import type { Change, SavedMatch } from "../../core/live/saved-match.ts";
import { loadGame } from "../../games/registry.ts";
import { botsOf, type Deputy } from "../seat-bots.ts";

export interface Thinking {
  /** It needs no events, and no steps before those of the present play. */
  readonly saved: SavedMatch;
  /** How many steps were left off. */
  readonly earlierSteps: number;
  readonly chairs: readonly Deputy[];
  readonly botAnswers: number;
  readonly until?: Until;
}

/** Lets slow bots move in a copy of a live match, for the original to follow. */
export default async function think(thinking: Thinking): Promise<Change | undefined> {
  const { saved, earlierSteps, chairs, botAnswers, until } = thinking;
  const game = await loadGame(saved.game);
  const change = new LiveMatch(game, saved).proceed({ bots: botsOf(game, chairs), botAnswers, until });
  return change && { ...change, stepsFrom: change.stepsFrom + earlierSteps };
}
