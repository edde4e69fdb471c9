import { plan } from "../../src/competitions/planning/plan.ts";
import { fullReport } from "../../src/competitions/reports/overview.ts";
import { playAtOnce, Season } from "../../src/competitions/season.ts";
import { loadGame } from "../../src/games/registry.ts";

/** The report of a real season played through with dice. */
export async function replayed(real, choices = {}) {
  const game = await loadGame(real.game);
  const season = new Season(game, plan(game, real, choices));
  for (let fixture = season.next(); fixture !== undefined; fixture = season.next()) {
    const engagement = season.engage(fixture);
    season.finish(engagement, playAtOnce(game, engagement, [1, 2, 3, fixture]), "computer");
  }
  return fullReport(season);
}
