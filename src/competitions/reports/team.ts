import { SIDES } from "../../core/table.ts";
import { unpack } from "../packed-statistics.ts";
import type { PlayerReport, TeamReport } from "../report.ts";
import type { Season } from "../season.ts";
import { compareSeason } from "./comparison.ts";
import { fixtureReports } from "./fixtures.ts";
import { absentees, figuresOf, playerLines, squadTotals } from "./players.ts";

export function teamReport(season: Season, team: number): TeamReport {
  const totals = squadTotals(season);
  const comparison = compareSeason(season, totals);
  const own = (row: { readonly team: number }): boolean => row.team === team;
  const { matches, team: sums } = totals[team];
  return {
    fixtures: fixtureReports(season).filter(({ teams }) => teams.includes(team)),
    lines: playerLines(season, totals, team),
    means: matches === 0 ? [] : season.game.teamColumns.map((column, at) => ({ ...column, value: sums[at] / matches })),
    absent: absentees(season, [team]),
    comparison: comparison && {
      ...comparison,
      teams: comparison.teams.filter(own),
      players: comparison.players.filter(own),
    },
  };
}

export function playerReport(season: Season, team: number, player: number): PlayerReport {
  const { game, competition } = season;
  const { lines, absent, fixtures } = teamReport(season, team);
  const size = competition.teams[team].players.length * game.playerColumns.length;
  const log = fixtures.flatMap((fixture) => {
    const { teams, statistics } = season.outcome(fixture.id) ?? {};
    const side = SIDES.find((one) => teams?.[one] === team);
    const figures =
      statistics && side !== undefined ? figuresOf(game, unpack(statistics[side], size).players, player) : [];
    return figures.some(Boolean) ? [{ fixture, figures }] : [];
  });
  return {
    ...lines.players[player],
    columns: lines.columns,
    real: competition.real?.teams[team].players?.[player] ?? undefined,
    absence: absent.find((absence) => absence.player === player),
    log,
  };
}
