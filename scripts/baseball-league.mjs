// Fits the built-in baseball league's made-up stat lines and stores the cards, so that starting up fits nothing.
// Run it after a change to the league, the fit or the running charts.
import { writeFileSync } from "node:fs";
import { build } from "esbuild";

const folder = "src/games/baseball";
const contents = `export * from "./leagues/invent.ts"; export * from "./fitting/season.ts";`;
const outfile = "dist/baseball-league.js";
await build({ stdin: { contents, resolveDir: folder }, outfile, bundle: true, format: "esm", packages: "external" });
const { LEAGUE_NAME, inventSeason, fitSeason } = await import(`../${outfile}`);

const json = JSON.stringify({ name: LEAGUE_NAME, teams: fitSeason(inventSeason()) });
const lines = json.replace(/(?<=[[,])(?=\{"name")/g, "\n");
writeFileSync(
  `${folder}/leagues/teams.ts`,
  `// Written by scripts/baseball-league.mjs, a team or a player to a line. JSON is quicker to load than code.\nexport const LEAGUE: string = \`${lines}\`;\n`,
);
