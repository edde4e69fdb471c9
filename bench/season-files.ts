import { tablesXlsx } from "../src/formats/exports/tables.ts";
import { type NamedBytes, textFile } from "../src/formats/named-bytes.ts";
import { leagueRows, resultsCsv } from "../tests/formats/reading.ts";

const SYLLABLES = [
  "Ash",
  "Bur",
  "Col",
  "Dun",
  "Eller",
  "Fen",
  "Gris",
  "Hol",
  "Ink",
  "Jed",
  "Kel",
  "Lam",
  "Mor",
  "Nun",
  "Orm",
];
const ENDINGS = [
  "bury",
  "chester",
  "dale",
  "ford",
  "gate",
  "ham",
  "minster",
  "mouth",
  "port",
  "stead",
  "ton",
  "wick",
  "worth",
  "by",
];
export const towns = (count: number): string[] =>
  Array.from({ length: count }, (_, index) => SYLLABLES[index % SYLLABLES.length] + ENDINGS[index % ENDINGS.length]);

/** A double round robin in each kind of file, and three files whose names for the clubs differ. */
export async function seasonFiles(teams: number): Promise<Record<string, NamedBytes[]>> {
  const rows = leagueRows(towns(teams));
  const matches = rows.map(([date, home, away, ...ft]) => ({
    date,
    team1: `${home} Town`,
    team2: `${away} Town`,
    score: { ft },
  }));
  const json = textFile("season.json", JSON.stringify({ name: "League 2023/24", matches }));
  const csv = textFile("season.csv", resultsCsv(rows));
  const lines = rows.map(([date, home, away, scored, conceded]) => `${date} ${home}  ${scored}-${conceded}  ${away}`);
  const squads = towns(teams).flatMap((town) => towns(25).map((name) => `FC ${town},${name},MF,1`));
  const workbook = await tablesXlsx([{ title: "Results", headings: ["Date", "Home", "Away", "HG", "AG"], rows }]);
  return {
    JSON: [json],
    CSV: [csv],
    text: [textFile("season.txt", lines.join("\n"))],
    xlsx: [{ name: "season.xlsx", bytes: workbook }],
    "three joined files": [json, csv, textFile("players.csv", ["Team,Player,Pos,Goals", ...squads].join("\n"))],
  };
}
