/** A list of results under headings: football-data.co.uk's, or anyone's own. */
import type { Skipped } from "../../../competitions/real-season.ts";
import type { Pair } from "../../../core/table.ts";
import { type DateOrder, readDate, readDates } from "../../dates.ts";
import { findSheet, isBlank, oneOf, type Row, readCount, type Sheet } from "../../rows.ts";
import type { SourceFile } from "../../source-file.ts";
import { FOOTBALL_DATA } from "../notices.ts";
import { MATCH_FIGURES, type Match, NOTHING, type Outcome, type Recognised, type Source } from "../source.ts";
import { DIVISIONS } from "./divisions.ts";
import { groupName, roundName, yearIn } from "./labels.ts";
import { MOST_GOALS, readScore, settle, statusIn } from "./outcome.ts";

const HEADINGS = {
  home: oneOf(
    "home team, home, home team name, home side, home club, team 1, team a, host, hosts, heim, heimteam, heimmannschaft, local, equipo local, domicile, casa, thuis, mandante, ht, team",
  ),
  away: oneOf(
    "away team, away, away team name, away side, away club, team 2, team b, visitor, visitors, visiting team, guest, gast, gastteam, gastmannschaft, auswärts, visitante, equipo visitante, extérieur, ospite, trasferta, uit, at, opponent",
  ),
  homeGoals: oneOf(
    "fthg, home goals, home score, hg, hgoal, home team goals, home team score, home team goal, home team goal count, full time home goals, full time home team goals, ft home, home ft, goals home, score home, score 1, goals 1, team 1 score, score a, heimtore, tore heim, goles local, gf, goals, h",
  ),
  awayGoals: oneOf(
    "ftag, away goals, away score, ag, vgoal, away team goals, away team score, away team goal, away team goal count, full time away goals, full time away team goals, ft away, away ft, goals away, score away, score 2, goals 2, team 2 score, score b, visitor goals, visitor score, gasttore, tore gast, auswärtstore, goles visitante, ga, goals, a",
  ),
  score: oneOf(
    "score, ft, full time, final score, ft score, full time score, result, ergebnis, resultado, risultato, résultat, uitslag, placar",
  ),
  secondScore: oneOf("score"),
  extraTime: oneOf("et, aet, extra time"),
  shootOut: oneOf("pens, penalties, shoot-out, pso, p"),
  date: oneOf("date, match date, date time, utc date, datum, fecha, data, kick-off, played on"),
  round: oneOf(
    "round, matchday, matchweek, gameweek, round number, week, wk, gw, md, spieltag, jornada, giornata, journée",
  ),
  stage: oneOf("stage, phase"),
  group: oneOf("group, gruppe, grupo"),
  status: oneOf("status, match status, notes, note, comments, comment, remarks"),
  neutral: oneOf("neutral"),
  league: oneOf("div, league, competition, division, tournament"),
  season: oneOf("season, saison, temporada, stagione"),
  shots0: oneOf("hs, home shots"),
  shots1: oneOf("as, away shots"),
  onGoal0: oneOf("hst, home shots on target"),
  onGoal1: oneOf("ast, away shots on target"),
  corners0: oneOf("hc, home corners"),
  corners1: oneOf("ac, away corners"),
  fouls0: oneOf("hf, home fouls"),
  fouls1: oneOf("af, away fouls"),
  yellows0: oneOf("hy, home yellows, home yellow cards"),
  yellows1: oneOf("ay, away yellows, away yellow cards"),
  reds0: oneOf("hr, home reds, home red cards"),
  reds1: oneOf("ar, away reds, away red cards"),
  verdict: oneOf("ftr, res"),
  ground: oneOf("venue, h/a, home/away"),
};
type Results = Sheet<keyof typeof HEADINGS>;

export function resultsSheet(file: SourceFile, dates?: DateOrder): Recognised {
  const sheet = findSheet(file, HEADINGS, ({ home, away }) => home !== undefined && away !== undefined);
  return sheet && (() => read(sheet, dates));
}

function read(sheet: Results, order?: DateOrder): Source {
  const { file } = sheet;
  const skipped: Skipped[] = [];
  const rows = sheet.rows().filter((row) => {
    if (!isBlank(sheet.text(row, "home")) && !isBlank(sheet.text(row, "away"))) return true;
    skipped.push(sheet.skip(row, "It does not name two teams."));
    return false;
  });
  const dates = readDates(
    rows.map((row) => sheet.text(row, "date")),
    order,
    (index, fault) => file.refusal(rows[index].line, fault),
  );
  const matches = rows.map((row, index) => ({ ...readMatch(sheet, row), date: dates[index] }));
  if (!sheet.has("score") && !(sheet.has("homeGoals") && sheet.has("awayGoals"))) checkForScores(sheet, rows);
  const origin = sheet.has("verdict")
    ? { kind: "football-data.co.uk CSV", notice: FOOTBALL_DATA }
    : { kind: "List of results" };
  return { ...NOTHING, ...origin, file: file.name, title: sheet.titles[0], matches, skipped };
}

/** Results under headings that we do not know must not pass for a list of fixtures still to be played. */
function checkForScores(sheet: Results, rows: readonly Row[]): void {
  const known = new Set(Object.values(sheet.columns));
  const scoreLike = (cell: string, column: number): boolean => !known.has(column) && /^\d([-–:]\d)?$/.test(cell.trim());
  if (sheet.has("homeGoals") || sheet.has("awayGoals") || rows.every((row) => row.cells.some(scoreLike)))
    throw sheet.file.refusal(sheet.header.line, 'head the goals "Home goals" and "Away goals", or the score "Score"');
}

function readMatch(sheet: Results, row: Row): Match {
  const text = (key: keyof typeof HEADINGS): string => sheet.text(row, key);
  const written = writtenScore(sheet, row);
  const said = statusIn(text("status")) ?? statusIn(written);
  const match: Match = {
    place: sheet.file.place(row.line),
    teams: [withoutTally(text("home")), withoutTally(text("away"))],
    year: yearIn(text("season")),
    league: DIVISIONS.get(text("league").toUpperCase()) ?? (text("league") || undefined),
    round: [text("stage"), roundName(text("round"))].filter(Boolean).join(", ") || undefined,
    group: groupName(text("group")),
    neutral: /^(true|yes|y|1)$/i.test(text("neutral")) || undefined,
    figures: readFigures(sheet, row),
    ...settle(readOutcome(sheet, row, written, said !== undefined), said),
  };
  // One club's own log names it first, wherever it played.
  if (!/^(a|away)$/i.test(text("ground"))) return match;
  return { ...match, teams: [match.teams[1], match.teams[0]], score: match.score && [match.score[1], match.score[0]] };
}

/** Some lists put a team's place, or its count of matches, after its name. */
function withoutTally(name: string): string {
  return name.replace(/ \(\d\d?\)$/, "");
}

/** The score as one text, however many cells it fills. */
function writtenScore(sheet: Results, row: Row): string {
  const split = sheet.has("homeGoals") && sheet.has("awayGoals");
  if (!split && !sheet.has("secondScore")) return sheet.text(row, "score");
  const cells = (split ? (["homeGoals", "awayGoals"] as const) : (["score", "secondScore"] as const)).map((key) =>
    sheet.text(row, key),
  );
  return cells.every(isBlank) ? "" : cells.map((cell) => readCount(cell) ?? cell).join(" - ");
}

function readOutcome(sheet: Results, row: Row, written: string, explained: boolean): Outcome | undefined {
  const outcome = readScore(written.replace(/\s*[[(]?(awarded|awd\.?|\*)[\])]?$/i, ""));
  if (outcome) {
    const [extraTime, shootOut] = [readScore(sheet.text(row, "extraTime")), readScore(sheet.text(row, "shootOut"))];
    return {
      ...outcome,
      ...(extraTime && { ...extraTime, overtime: true }),
      ...(shootOut && { shootOut: shootOut.score }),
    };
  }
  if (explained || isBlank(written)) return undefined;
  const mangled = /^\d+-\p{L}{3}$|^\p{L}{3}-\d+$/u.test(written) || readDate(written);
  const fault = mangled
    ? "a spreadsheet has turned the score into a date, so put each side's goals in a column of its own"
    : `give each side's goals as a whole number from 0 to ${MOST_GOALS}, or leave both empty`;
  throw sheet.file.refusal(row.line, `"${written.slice(0, 40)}" is not a score: ${fault}`);
}

function readFigures(sheet: Results, row: Row): Match["figures"] {
  const figures: Match["figures"] = {};
  for (const figure of MATCH_FIGURES) {
    const pair = [readCount(sheet.text(row, `${figure}0`)), readCount(sheet.text(row, `${figure}1`))];
    if (!pair.includes(undefined)) figures[figure] = pair as Pair<number>;
  }
  return figures;
}
