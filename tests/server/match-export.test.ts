import { strFromU8, unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { seasonOfTeams } from "../../src/competitions/planning/plan.ts";
import { loadGame } from "../../src/games/registry.ts";
import { readEventFile } from "../baseball/data/event-reader.ts";
import { eventually, testServer } from "../support/server.ts";

const baseball = await loadGame("baseball");
const [home, away] = baseball.leagues()[0].teams.map(({ name }) => name);
const BASEBALL = { game: "baseball", home, away, seats: ["person", "quick"], rules: { rarePlays: "off" } };

async function finish(client, id) {
  await client.move(id, { kind: "finish" });
  return eventually(async () => {
    const { result } = await client.frame(id);
    expect(result).toBeDefined();
    return result;
  });
}

async function download({ port, headers }, path) {
  const response = await fetch(`http://127.0.0.1:${port}${path}`, { headers });
  expect(response.headers.get("content-disposition")).toMatch(/^attachment; filename="[a-z0-9-]+\.zip"$/);
  const files = Object.entries(unzipSync(new Uint8Array(await response.arrayBuffer())));
  return files.filter(([name]) => name.includes(".EV")).flatMap(([, bytes]) => readEventFile(strFromU8(bytes)));
}

describe("one match's export", () => {
  test("is offered once it is over, to whoever may see it", async () => {
    const { owner, visitor } = await testServer({ open: true });
    const id = await owner.create(BASEBALL);
    const at = `/api/matches/${id}/exports`;
    expect(await owner.get(at)).toEqual([]);
    await expect(owner.get(`${at}/retrosheet`)).rejects.toThrow("once it is over");

    const { score } = await finish(owner, id);
    const watcher = visitor();
    for (const path of [at, `${at}/retrosheet`]) expect((await watcher.request("GET", path)).status).toBe(404);
    await watcher.join((await owner.share(id)).watch);
    expect(await watcher.get(at)).toEqual([{ id: "retrosheet", label: "Retrosheet event files" }]);
    expect((await download(watcher, `${at}/retrosheet`)).map(({ runs }) => runs)).toEqual([score.toReversed()]);
    await expect(watcher.get(`${at}/xlsx`)).rejects.toThrow("in that format");
  });

  test("is not offered by a game that has no format of its own", async () => {
    const { owner } = await testServer();
    const [hosts, visitors] = (await loadGame("soccer")).leagues()[0].teams;
    const id = await owner.create({ game: "soccer", home: hosts.name, away: visitors.name, seats: ["person"] });
    await finish(owner, id);
    expect(await owner.get(`/api/matches/${id}/exports`)).toEqual([]);
    await expect(owner.get(`/api/matches/${id}/exports/retrosheet`)).rejects.toThrow("in that format");
  });

  test("of a fixture that the computer played has its season's date and plays", async () => {
    const { owner } = await testServer();
    const season = {
      ...seasonOfTeams(baseball, "League", baseball.leagues()[0].teams.slice(0, 2)),
      fixtures: ["1999-06-01", "1999-06-03"].map((date) => ({ teams: [0, 1], status: "unplayed", date })),
    };
    const { id } = await owner.post("/api/seasons", { game: "baseball", season, choices: { rules: BASEBALL.rules } });
    await owner.post(`/api/seasons/${id}/play`, { to: "end" });
    const [, { match }] = await owner.get(`/api/seasons/${id}/fixtures?round=0`);
    const [game] = await download(owner, `/api/matches/${match}/exports/retrosheet`);
    const all = await download(owner, `/api/seasons/${id}/export?format=retrosheet`);
    expect(game.info.date).toBe("1999/06/03");
    expect(all.find((each) => each.id === game.id).plays).toEqual(game.plays);
  });
});
