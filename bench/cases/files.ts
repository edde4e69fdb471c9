import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { tableCsv, tablesXlsx } from "../../src/formats/exports/tables.ts";
import { type NamedBytes, textFile } from "../../src/formats/named-bytes.ts";
import { readSeason } from "../../src/formats/read-season.ts";
import { leagueRows, resultsCsv } from "../../tests/formats/reading.ts";
import { bestMilliseconds, report } from "../measure.ts";
import { dugout, scratchFolder } from "../program.ts";
import { withServer } from "../served.ts";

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
const towns = (count: number): string[] =>
  Array.from({ length: count }, (_, index) => SYLLABLES[index % SYLLABLES.length] + ENDINGS[index % ENDINGS.length]);

/** A double round robin in each kind of file, and three files whose names for the clubs differ. */
async function seasonFiles(teams: number): Promise<Record<string, NamedBytes[]>> {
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

const reading = (files: NamedBytes[], runs: number): Promise<number> =>
  bestMilliseconds(runs, () => readSeason(files, { fit: false }));
const [small, large] = [await seasonFiles(20), await seasonFiles(200)];
const TIMES_THE_MATCHES = (200 * 199) / (20 * 19);

for (const kind of Object.keys(small)) {
  const [few, many] = [await reading(small[kind], 8), await reading(large[kind], 2)];
  report({ name: `read 20 teams from ${kind}`, through: "library", value: few, unit: "ms" });
  report({ name: `read 200 teams from ${kind}`, through: "library", value: many, unit: "ms" });
  const value = many / few / TIMES_THE_MATCHES;
  report({ name: `time a match, 200 teams over 20, ${kind}`, through: "library", value, unit: "times", atMost: 1 });
}

const oversized = [{ name: "large.zip", bytes: zipSync({ zeros: new Uint8Array(401_000_000) }, { level: 1 }) }];
const refusing = await bestMilliseconds(3, () => readSeason(oversized).catch(() => undefined));
report({ name: "refuse a zip that unpacks to 401 MB", through: "library", value: refusing, unit: "ms", atMost: 100 });

const table = { title: "Fixtures", headings: ["Date", "Home", "Away", "For", "Against"], rows: leagueRows(towns(50)) };
for (const [kind, write] of Object.entries({ CSV: () => tableCsv(table), xlsx: () => tablesXlsx([table]) }))
  report({
    name: `write 2,450 rows as ${kind}`,
    through: "library",
    value: await bestMilliseconds(5, write),
    unit: "ms",
  });

const folder = scratchFolder();
await withServer([], async ({ port }) => {
  const address = `http://127.0.0.1:${port}/api/imports/season`;
  for (const [teams, files] of Object.entries({ 20: small, 200: large })) {
    const [{ name, bytes }] = files.CSV;
    writeFileSync(join(folder, name), bytes);
    const command = await bestMilliseconds(3, () => dugout("table", join(folder, name), "--json"));
    report({ name: `table of ${teams} teams from CSV`, through: "command line", value: command, unit: "ms" });

    const body = new FormData();
    body.set("options", '{"fit": false}');
    body.set("files", new File([bytes], name));
    const upload = await bestMilliseconds(3, async () => {
      const response = await fetch(address, { method: "POST", body });
      if (!(await response.json()).season) throw new Error(`The preview failed with ${response.status}.`);
    });
    report({ name: `preview ${teams} teams from CSV`, through: "HTTP", value: upload, unit: "ms" });
  }
});
