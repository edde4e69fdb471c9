/** Football.TXT in both dialects, with the score between the teams or after them, and so any list typed that way. */
import type { Skipped } from "../../../competitions/real-season.ts";
import { type DateOrder, readDates } from "../../dates.ts";
import { cleanText, openingLines, readLines } from "../../rows.ts";
import type { SourceFile } from "../../source-file.ts";
import { OPENFOOTBALL } from "../notices.ts";
import { type Club, type Match, NOTHING, type Recognised, type Source } from "../source.ts";
import { namesKnockout } from "../stages.ts";
import { groupName, isGroupName } from "./labels.ts";
import { type MatchLine, readMatchLine, readScorers } from "./match-line.ts";
import { completeDate, takeDate, type WrittenDate } from "./text-dates.ts";

type Statement =
  | { kind: "title" | "round" | "group" | "scorers" | "unknown"; text: string }
  | { kind: "members"; group: string; teams: string[] }
  | { kind: "match"; match: MatchLine }
  | { kind: "nothing" };

interface Line {
  readonly date?: WrittenDate;
  readonly says: Statement;
}

const LONGEST_LINE = 240;
const ROUND_MARK = /^(?:[»▪►•]+|::|={2,})\s*/;
const ROUND =
  /^(?:\d+\.? ?)?(?:match ?day|match ?week|game ?week|week|round|spieltag|runde|jornada|giornata|journ[ée]e|rodada|speelronde)(?: \d+)?$/i;
const KICK_OFF = /^\d{1,2}[.:h]\d\d(?: ?[ap]m)?(?:\s+\(?UTC(?:[+-][\d:]+)?\)?)?(?:[\s,;|]+|$)/i;

export function footballTxt(file: SourceFile, dates?: DateOrder): Recognised {
  if (file.isJson) return undefined;
  const said = openingLines(file).map((line) => readLine(line).says);
  const count = (kind: Statement["kind"]): number => said.filter((says) => says.kind === kind).length;
  const results = said.filter((says) => says.kind === "match" && says.match.score).length;
  const isTitled = count("title") > 0 && count("match") + count("members") > 0;
  const isList = (results > 0 || count("match") > 2) && count("match") >= count("unknown") - 2;
  return isTitled || isList ? () => read(file, dates) : undefined;
}

function readLine(written: string): Line {
  if (written.length > LONGEST_LINE) return { says: { kind: "unknown", text: cleanText(written.slice(0, 80)) } };
  const line = written
    .replace(/(^|\s)(#|\/\/)(\s.*|#.*|$)|^\s*#.*/, "")
    .replace(/[\p{Cf}]/gu, "")
    .replace(/\u00a0/g, " ")
    .trim();
  const [date, rest] = takeDate(line.replace(/^\(\d+\)\s+/, ""));
  return { date, says: readStatement(rest.replace(KICK_OFF, "")) };
}

function readStatement(line: string): Statement {
  if (!/\p{L}/u.test(line) || line.startsWith("@")) return { kind: "nothing" };
  if (/^=\s/.test(line)) return { kind: "title", text: cleanText(line.replace(/^=|=+$/g, "")) };
  if (/^[[(].*\d|\d['’]/.test(line) && !/\d-\d/.test(line)) return { kind: "scorers", text: line };

  const [head, tail] = line.replace(ROUND_MARK, "").split("|");
  const heading = cleanText(head).replace(/[\s:=]+$/, "");
  if (isGroupName(heading) && tail)
    return {
      kind: "members",
      group: heading,
      teams: tail
        .trim()
        .split(/\s{2,}|\t|, /)
        .map(cleanText),
    };
  if (isGroupName(heading)) return { kind: "group", text: heading };
  const match = ROUND_MARK.test(line) ? undefined : readMatchLine(line);
  if (match && (match.score || !isRound(match.teams[0]))) return { kind: "match", match };
  // A round with its dates after a bar is only being announced.
  if (ROUND_MARK.test(line) || isRound(heading)) return tail ? { kind: "nothing" } : { kind: "round", text: heading };
  return { kind: "unknown", text: cleanText(line) };
}

function isRound(text: string): boolean {
  return text.length <= 40 && (ROUND.test(text) || namesKnockout(text));
}

function read(file: SourceFile, order?: DateOrder): Source {
  const lines = readLines(file).map(readLine);
  const fullDates = readDates(
    lines.map(({ date }) => date?.full ?? ""),
    order,
    (index, fault) => file.refusal(index + 1, fault),
  );
  const matches: Match[] = [];
  const clubs: Club[] = [];
  const skipped: Skipped[] = [];
  const now: { title?: string; round?: string; group?: string; date?: string } = {};
  let scorers = "";

  for (const [index, { date, says }] of lines.entries()) {
    const place = file.place(index + 1);
    if (date) now.date = fullDates[index] ?? completeDate(date, now.title, now.date);
    if (says.kind === "title") now.title = says.text;
    else if (says.kind === "group") now.group = groupName(says.text);
    else if (says.kind === "round") {
      now.round = says.text;
      if (namesKnockout(says.text)) now.group = undefined;
    } else if (says.kind === "members")
      clubs.push(...says.teams.map((team) => ({ place, team, group: groupName(says.group) })));
    else if (says.kind === "match") {
      matches.push({ place, date: now.date, round: now.round, group: now.group, ...says.match });
      scorers = "";
    } else if (says.kind === "scorers") {
      const last = matches.at(-1);
      scorers = `${scorers} ${says.text}`.slice(0, 2000);
      if (last?.score) matches[matches.length - 1] = { ...last, goals: readScorers(scorers, last.score) };
    } else if (says.kind === "unknown") {
      if (matches.length === 0 && !now.title && !now.round) now.title = says.text;
      else
        skipped.push({ file: file.name, what: `${place}: ${says.text}`, why: "It is not a match, a date or a round." });
    }
  }
  const official = lines.some(({ says }) => says.kind === "title");
  const origin = official ? { kind: "Football.TXT", notice: OPENFOOTBALL } : { kind: "List of results" };
  return { ...NOTHING, ...origin, file: file.name, title: now.title, matches, clubs, skipped };
}
