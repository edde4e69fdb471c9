import { sum } from "../../core/arithmetic.ts";
import type { Game, StatColumn } from "../../core/game.ts";
import { type Competition, clubLife, countsInTotals, type Outcome, type Reality } from "../competition.ts";
import { columnOf } from "../matches.ts";
import type { Figures, TeamRecord } from "../real-season.ts";
import type { Chances, Compared, Comparison, Forecast } from "../report.ts";
import { addScore, RECORD_KEYS, type RunTotals, stagesOf } from "../runs.ts";
import type { Season } from "../season.ts";
import { pointsOf, Tally } from "../tables/ledger.ts";
import { type SquadTotals, squadTotals } from "./players.ts";

/** The replay's side of a comparison, from one season or from the means of many. */
interface Replayed {
  record(team: number): TeamRecord;
  place(team: number): number | undefined;
  /** `column` counts among the compared ones. */
  player(team: number, player: number, column: number): number;
  readonly league: Figures;
}

const column = (key: string, label: string, short: string): StatColumn => ({ key, label, short });

function columnsOf(
  game: Game,
  { ranking }: Competition,
): Pick<Comparison, "teamColumns" | "playerColumns" | "leagueColumns"> {
  const { scoreName, compared } = clubLife(game).books;
  const among = (columns: readonly StatColumn[], keys: readonly string[]): StatColumn[] =>
    keys.map((key) => columns[columnOf(columns, key)]);
  return {
    teamColumns: [
      column("won", "Won", "W"),
      column("drawn", "Drawn", "D"),
      column("lost", "Lost", "L"),
      column("for", `${scoreName} for`, "For"),
      column("against", `${scoreName} against`, "Against"),
      ...(ranking.points ? [column("points", "Points", "Pts")] : []),
    ],
    playerColumns: among(game.playerColumns, compared.players),
    leagueColumns: [
      column("score", scoreName, scoreName),
      ...(ranking.points ? [column("homeWins", "Home wins", "Home"), column("draws", "Draws", "Draws")] : []),
      ...among(game.teamColumns, compared.league),
    ],
  };
}

function withPoints({ ranking }: Competition, team: number, record: TeamRecord): TeamRecord & Figures {
  return {
    ...record,
    ...(ranking.points && { points: pointsOf(record, ranking.points) - (ranking.deductions[team] ?? 0) }),
  };
}

function beside(columns: readonly StatColumn[], real: Figures, replay: Figures): Compared {
  const pick = (figures: Figures): Compared["real"] =>
    Object.fromEntries(columns.map(({ key }) => [key, figures[key] ?? null]));
  return { real: pick(real), replay: pick(replay) };
}

function compare(
  game: Game,
  competition: Competition,
  reality: Reality,
  replayed: Replayed,
  sameFixtures?: readonly TeamRecord[],
): Comparison {
  const columns = columnsOf(game, competition);
  const groupOf = (team: number): number => competition.groups.findIndex(({ teams }) => teams.includes(team));
  const teams = reality.teams.map(({ record, place }, team) => ({
    team,
    realPlace: place,
    place: replayed.place(team),
    ...beside(
      columns.teamColumns,
      withPoints(competition, team, sameFixtures?.[team] ?? record),
      withPoints(competition, team, replayed.record(team)),
    ),
  }));
  const players = competition.teams.flatMap((squad, team) =>
    squad.players.flatMap(({ name }, player) => {
      const real = reality.teams[team].players?.[player];
      if (!real) return [];
      const replay = Object.fromEntries(
        columns.playerColumns.map(({ key }, at) => [key, replayed.player(team, player, at)]),
      );
      return [{ team, player, name, ...beside(columns.playerColumns, real, replay) }];
    }),
  );
  return {
    ...columns,
    teams: teams.sort((a, b) => groupOf(a.team) - groupOf(b.team) || a.realPlace - b.realPlace),
    players,
    league: beside(columns.leagueColumns, reality.league, replayed.league),
    sameFixtures: sameFixtures !== undefined,
  };
}

function leagueFigures({ game, competition, outcomes }: Season, totals: readonly SquadTotals[]): Figures {
  const home = new Tally();
  for (const { fixture, result } of outcomes)
    if (countsInTotals(competition, competition.fixtures[fixture])) home.add(...result.score);
  if (home.played === 0) return {};
  const seen = totals.reduce((sum, { matches }) => sum + matches, 0) / 2;
  const means = game.teamColumns.map(({ key }, at) => [
    key,
    totals.reduce((sum, { team }) => sum + team[at], 0) / seen,
  ]);
  const { played } = home;
  return {
    ...(seen > 0 && Object.fromEntries(means)),
    score: (home.for + home.against) / played,
    homeWins: home.won / played,
    draws: home.drawn / played,
  };
}

/** A stored season beside reality. Part-way through, teams are measured by the real results of the same fixtures. */
export function compareSeason(
  season: Season,
  totals: readonly SquadTotals[] = squadTotals(season),
): Comparison | undefined {
  const { game, competition, progress } = season;
  const { fixtures, groups, teams, real } = competition;
  if (!real) return undefined;
  const counted = season.outcomes.filter(({ fixture }) => groups.length === 0 || fixtures[fixture].tie === undefined);
  const recordsOf = (scoreOf: (outcome: Outcome) => Outcome["result"]["score"] | undefined): TeamRecord[] => {
    const tallies = teams.map(() => new Tally());
    for (const outcome of counted) addScore(tallies, outcome.teams, scoreOf(outcome) ?? outcome.result.score);
    return tallies.map(({ record }) => record);
  };
  const alike = groups.length > 0 && counted.length > 0 && counted.every(({ fixture }) => fixtures[fixture].real);
  const records = recordsOf(({ result }) => result.score);
  const places = new Map(
    groups.flatMap((_, group) => progress.bracket.table(group)).map(({ team, place }) => [team, place]),
  );
  const columns = clubLife(game).books.compared.players.map((key) => columnOf(game.playerColumns, key));
  const replayed: Replayed = {
    record: (team) => records[team],
    place: (team) => places.get(team),
    player: (team, player, at) => totals[team].players[player * game.playerColumns.length + columns[at]],
    league: leagueFigures(season, totals),
  };
  return compare(
    game,
    competition,
    real,
    replayed,
    alike ? recordsOf(({ fixture }) => fixtures[fixture].real?.score) : undefined,
  );
}

function meanRecord({ records, runs }: RunTotals, team: number): TeamRecord {
  const [won, drawn, lost, scored, against] = RECORD_KEYS.map((_, at) => records[team][at] / runs);
  return { won, drawn, lost, for: scored, against };
}

function meanPlace(shares: readonly number[]): number {
  return shares.reduce((sum, share, at) => sum + share * (at + 1), 0);
}

/** The means of many runs from the start, beside reality. */
export function compareRuns(game: Game, competition: Competition, totals: RunTotals): Comparison | undefined {
  const { compared } = clubLife(game).books;
  const [matches, ...sums] = totals.league;
  const replayed: Replayed = {
    record: (team) => meanRecord(totals, team),
    place: (team) => meanPlace(totals.places[team]) / totals.runs || undefined,
    player: (team, player, at) => totals.players[team][player * compared.players.length + at] / totals.runs,
    league: Object.fromEntries(
      ["homeWins", "draws", "score", ...compared.league].map((key, at) => [key, sums[at] / matches]),
    ),
  };
  return competition.real && compare(game, competition, competition.real, replayed);
}

export function forecast(competition: Competition, totals: RunTotals): Forecast {
  const { name, groups, ties, ranking, teams, real } = competition;
  const shares = (counts: readonly number[]): number[] => counts.map((count) => count / totals.runs);
  const share = (counts: readonly number[]): number => sum(counts) / totals.runs;
  const chances = (team: number, size: number): Chances => {
    const places = totals.places[team].slice(0, size);
    return {
      team,
      record: withPoints(competition, team, meanRecord(totals, team)),
      places: shares(places),
      stages: shares(totals.stages[team]),
      title: totals.titles[team] / totals.runs,
      top: share(places.slice(0, ranking.top)),
      bottom: share(places.slice(Math.max(0, size - ranking.bottom))),
      realPlace: groups.length > 0 ? real?.teams[team].place : undefined,
    };
  };
  return {
    runs: totals.runs,
    stages: stagesOf(competition),
    hasTitle: ties.length > 0 || groups.length === 1,
    top: groups.length > 0 ? ranking.top : 0,
    bottom: groups.length > 0 ? ranking.bottom : 0,
    tables: (groups.length > 0 ? groups : [{ name, teams: [...teams.keys()] }]).map((group) => ({
      name: group.name,
      teams: group.teams
        .map((team) => chances(team, group.teams.length))
        .sort((a, b) => meanPlace(a.places) - meanPlace(b.places) || b.title - a.title),
    })),
  };
}
