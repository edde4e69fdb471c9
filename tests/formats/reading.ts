import { textFile } from "../../src/formats/named-bytes.ts";
import { previewSeason, readSeason } from "../../src/formats/read-season.ts";

/** Text, JSON or `{ name, bytes }`, as files named file-1, file-2 and so on. */
export const asFiles = (contents) =>
  [contents].flat().map((content, index) => {
    if (content.bytes) return content;
    return textFile(`file-${index + 1}`, typeof content === "string" ? content : JSON.stringify(content));
  });

export const read = (contents, options = {}) => readSeason(asFiles(contents), { fit: false, ...options });
export const preview = (contents, options = {}) => previewSeason(asFiles(contents), { fit: false, ...options });

export const names = (season) => season.teams.map(({ team }) => team.name);
export const teamOf = (season, name) => season.teams.find(({ team }) => team.name === name);
export const realPlayers = (season, name) => teamOf(season, name).team.players.filter(({ generic }) => !generic);

/** "Albion 2-1 Rovers", "Albion postponed Town". */
export const told = (season) =>
  season.fixtures.map(({ teams, score, status }) => {
    const [home, away] = teams.map((team) => names(season)[team] ?? "?");
    return `${home} ${score?.join("-") ?? status} ${away}`;
  });

/** Won, drawn, lost, for and against, added up here from the fixtures. */
export function recordOf(season, name) {
  const record = [0, 0, 0, 0, 0];
  for (const { teams, score, knockout } of season.fixtures) {
    const side = teams.indexOf(names(season).indexOf(name));
    if (side < 0 || !score || knockout) continue;
    const [scored, conceded] = side === 0 ? score : score.toReversed();
    record[scored > conceded ? 0 : scored === conceded ? 1 : 2]++;
    record[3] += scored;
    record[4] += conceded;
  }
  return record;
}

/** A double round robin for an even number of teams, a round a week, as `[date, home, away, for, against]`. */
export function leagueRows(teams, year = 2023) {
  const last = teams.length - 1;
  return Array.from({ length: last * 2 }, (_, round) =>
    Array.from({ length: teams.length / 2 }, (_, slot) => {
      const pair = [slot === 0 ? last : (round + slot) % last, (round + last - slot) % last];
      const [home, away] = round < last ? pair : pair.toReversed();
      const date = new Date(Date.UTC(year, 7, 13 + Math.floor(round * Math.min(7, 140 / last))));
      return [
        date.toISOString().slice(0, 10),
        teams[home],
        teams[away],
        (home * 3 + away) % 5,
        (home + away * away) % 4,
      ];
    }),
  ).flat();
}

export const resultsCsv = (rows) => ["Date,Home,Away,HG,AG", ...rows.map((row) => row.join())].join("\n");
