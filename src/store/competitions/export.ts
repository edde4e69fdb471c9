import { dateAfter } from "../../competitions/calendar.ts";
import { fullReport } from "../../competitions/reports/overview.ts";
import { setupFor } from "../../competitions/season.ts";
import type { Occasion } from "../../core/game.ts";
import { unknownName } from "../../core/refusal.ts";
import { type ExportFile, exportFile } from "../../formats/exports/export-file.ts";
import { exportMatches, matchExportOf } from "../../formats/exports/matches.ts";
import { SEASON_FORMATS, writeSeason } from "../../formats/exports/season.ts";
import { unpack } from "../../simulation/packed.ts";
import { FORMAT, VERSION } from "./import.ts";
import type { KeptSeason } from "./kept-season.ts";

/** A stored match's events, still packed. */
interface PlayedMatch {
  readonly rulesVersion: number;
  readonly occasion: Occasion;
  readonly events: Uint8Array;
}

/** By fixture, for those that were played here. */
async function playedMatches(kept: KeptSeason): Promise<Map<number, PlayedMatch>> {
  const rows = await kept.store.db
    .selectFrom("fixtures")
    .innerJoin("snapshots", "snapshots.match_id", "fixtures.match_id")
    .select(["fixture", "rules_version", "occasion", "events"])
    .where("competition", "=", kept.id)
    .where("outcome", "is not", null)
    .execute();
  return new Map(
    rows.map(({ fixture, rules_version, occasion, events }) => [
      fixture,
      { rulesVersion: rules_version, occasion: JSON.parse(occasion), events },
    ]),
  );
}

/** It holds no key to the dice, and nothing about the people in a shared league. */
async function wholeFile(kept: KeptSeason, visitor: string): Promise<string> {
  const matches = await playedMatches(kept);
  const results = kept.storedOutcomes.map((outcome) => {
    const match = matches.get(outcome.fixture);
    if (!match) return outcome;
    const { rulesVersion, occasion, events } = match;
    return {
      ...outcome,
      match: {
        rulesVersion,
        decisive: occasion.decisive,
        lead: occasion.lead,
        events: Buffer.from(events).toString("base64"),
      },
    };
  });
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    competition: kept.competition,
    club: kept.clubOf(visitor),
    results,
  });
}

async function gamesOwnFile(kept: KeptSeason): Promise<ExportFile> {
  const { competition, season } = kept;
  const played = await playedMatches(kept);
  const matches = season.outcomes
    .toSorted((a, b) => a.fixture - b.fixture)
    .flatMap(({ fixture, teams }) => {
      const match = played.get(fixture);
      if (!match) return [];
      const scheduled = competition.fixtures[fixture];
      const date = competition.start && dateAfter(competition.start, scheduled.day);
      return { setup: setupFor(competition, scheduled, teams), events: unpack<unknown[]>(match.events), date };
    });
  return exportMatches(competition.game, competition.name, matches);
}

/** `json` is the whole competition, which imports again. `table` picks one for a CSV file or a workbook. */
export async function exportSeason(
  kept: KeptSeason,
  visitor: string,
  format: string,
  table?: string,
): Promise<ExportFile> {
  if (format === "json") return exportFile(kept.competition.name, "json", await wholeFile(kept, visitor));
  const ofTables = SEASON_FORMATS.find((known) => known === format);
  if (ofTables) return writeSeason(fullReport(kept.season), ofTables, table);
  const own = matchExportOf(kept.game.id)?.id;
  if (format === own) return gamesOwnFile(kept);
  throw unknownName("format", format, ["json", ...SEASON_FORMATS, ...(own ? [own] : [])]);
}
