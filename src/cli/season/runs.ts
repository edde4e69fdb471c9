import type { Competition } from "../../competitions/competition.ts";
import type { Forecast } from "../../competitions/report.ts";
import type { RunTotals, Today } from "../../competitions/runs.ts";
import type { Game } from "../../core/game.ts";
import { playRuns } from "../../simulation/seasons.ts";
import { type CommonOptions, withPool } from "../options.ts";
import { withProgress } from "../progress.ts";

export function runWithProgress(
  game: Game,
  competition: Competition,
  runs: number,
  from: Today | undefined,
  options: CommonOptions,
): Promise<RunTotals> {
  return withPool(options, (pool) =>
    withProgress(runs, "runs", (tell) =>
      playRuns(game, competition, { runs, seed: options.seed, from, pool, onProgress: (totals) => tell(totals.runs) }),
    ),
  );
}

export function chancesJson({ tables, stages }: Forecast, teams: readonly { readonly name: string }[]): object[] {
  return tables.flatMap((table) =>
    table.teams.map((row) => ({
      ...row,
      team: teams[row.team].name,
      group: table.name,
      stages: Object.fromEntries(stages.map((stage, at) => [stage, row.stages[at]])),
    })),
  );
}
