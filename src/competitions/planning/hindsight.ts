import type { Game } from "../../core/game.ts";
import type { Rules } from "../../core/rule-options.ts";
import { type Competition, clubLife } from "../competition.ts";
import type { RealSeason } from "../real-season.ts";

export const HINDSIGHT = "The teams are fitted to this season with hindsight, so a replay is no forecast.";

/** The rule that a replay of this season offers first; none if its teams are not fitted for it. */
export function hindsightRule(game: Game, { teams }: Pick<RealSeason, "teams">): Rules | undefined {
  const { hindsight } = clubLife(game).books;
  return hindsight && teams.every(({ team }) => hindsight.ready(team))
    ? { [hindsight.key]: hindsight.value }
    : undefined;
}

/** Just the fixtures that were really played, so that a season in progress is compared like with like. */
export function asFarAsPlayed(competition: Competition): Competition {
  const table = competition.fixtures.filter(({ tie }) => tie === undefined);
  const played = table.filter(({ real }) => real);
  if (played.length === 0 || played.length === table.length) return competition;
  return { ...competition, fixtures: played, ties: [], pools: [] };
}
