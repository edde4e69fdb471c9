// Keeps a database with a little of everything in it, and an exported competition, for every later release to open.
// Run it after `npm run build`, as the last step before a release.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

const { version } = JSON.parse(readFileSync("package.json", "utf8"));
const data = mkdtempSync(join(tmpdir(), "dugout-"));
const server = spawn(process.execPath, ["dist/dugout.js", "--port", "0", "--data", data]);
const [, port] = /:(\d+)/.exec((await once(server.stdout, "data"))[0]);
const contents = {};

async function call(path, body) {
  const sent = body && { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(`http://127.0.0.1:${port}/api${path}`, sent);
  if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
  return response.json();
}

async function keepMatch(game, finished) {
  const { id } = await call("/matches", { game, seats: ["person"], seed: 1 });
  const move = (made) => call(`/matches/${id}/moves`, made);
  const frame = async () => (await call(`/matches/${id}`)).frame;
  await move({ kind: "seat", seat: 0, to: "quick" });
  if (finished) await move({ kind: "finish" });
  for (let rolls = 0, now = await frame(); !now.result && (finished || rolls < 8); now = await frame())
    if (!finished && now.waiting.roll) {
      await move({ kind: "roll", id: now.waiting.roll.id });
      rolls++;
    }
  // With people in every seat, the match stays where it is when it is opened.
  if (!finished) for (const seat of [0, 1]) await move({ kind: "seat", seat, to: "person" });
  const { events, result } = await frame();
  return { id, game, events: events.length, score: result?.score };
}

try {
  contents.matches = [];
  contents.teams = [];
  for (const game of ["soccer", "baseball", "skirmish", "derby"]) {
    contents.matches.push(await keepMatch(game, false), await keepMatch(game, true));
    const [{ id }] = await call(`/games/${game}/teams`);
    const team = { ...(await call(`/games/${game}/teams/${id}`)), name: `Kept ${game} team` };
    contents.teams.push({ game, ...(await call(`/games/${game}/teams`, team)) });
  }
  const teams = (await call("/games/soccer/teams")).slice(0, 4).map(({ id }) => id);
  contents.season = (await call("/seasons", { game: "soccer", teams, seed: 1 })).id;
  contents.played = (await call(`/seasons/${contents.season}/play`, { to: "round", round: 1 })).played;
  mkdirSync("tests/fixtures/competitions", { recursive: true });
  const exported = await call(`/seasons/${contents.season}/export`);
  writeFileSync(`tests/fixtures/competitions/${version}.json`, JSON.stringify(exported));
  contents.watch = (await call(`/matches/${contents.matches[0].id}/share`, {})).watch;
} finally {
  server.kill();
  await once(server, "exit");
}

const kept = `tests/fixtures/databases/${version}`;
mkdirSync("tests/fixtures/databases", { recursive: true });
writeFileSync(`${kept}.db.gz`, gzipSync(readFileSync(join(data, "dugout.db"))));
writeFileSync(`${kept}.json`, `${JSON.stringify(contents, null, 2)}\n`);
rmSync(data, { recursive: true });
