import { describe, expect, test } from "vitest";
import { loadGame } from "../../src/games/registry.ts";
import { testServer } from "../support/server.ts";

const teams = (await loadGame("soccer"))
  .leagues()[0]
  .teams.slice(0, 4)
  .map(({ name }) => name);

async function league(asked = {}) {
  const server = await testServer({ open: true });
  const { id } = await server.owner.post("/api/seasons", { game: "soccer", teams, club: 0, ...asked });
  const at = `/api/seasons/${id}`;
  const keys = await server.owner.post(`${at}/share`);
  const friend = async (name, club) => {
    const client = server.visitor();
    await client.join(keys.join, name, club);
    return client;
  };
  return { ...server, at, keys, friend };
}

describe("a shared league", () => {
  test("is closed to anyone who was not invited", async () => {
    const { at, visitor, owner } = await league();
    await owner.post(`${at}/play`, { to: "end" });
    const [{ match }] = await owner.get(`${at}/fixtures?round=0`);
    const stranger = visitor();
    expect(await stranger.get("/api/seasons")).toEqual([]);
    for (const path of [at, `${at}/export`, `${at}/leaders`, `/api/matches/${match}`])
      expect((await stranger.request("GET", path)).status).toBe(404);
    expect((await stranger.request("DELETE", at)).status).toBe(404);
  });

  test("gives each friend a free club, whose fixtures the computer leaves alone", async () => {
    const { at, owner, friend } = await league();
    const ann = await friend("Ann", 2);
    await expect(friend("Bob", 2)).rejects.toThrow("has been taken");
    expect(await ann.get(at)).toMatchObject({
      host: false,
      club: 2,
      managers: [
        { team: 0, mine: false },
        { team: 2, name: "Ann", mine: true },
      ],
    });
    expect(await owner.post(`${at}/play`, { to: "end" })).toEqual({ played: 6 });
    await owner.call("DELETE", `${at}/teams/2/manager`);
    expect(await owner.post(`${at}/play`, { to: "end" })).toEqual({ played: 6 });
  });

  test("lets a friend play their own fixtures and change nothing else", async () => {
    const { at, friend } = await league();
    const ann = await friend("Ann", 2);
    const { myNext } = await ann.get(at);
    const other = 1 - myNext.id;
    const denied = [
      ["POST", "/play", { to: "end" }],
      ["POST", "/play", { to: "fixture", fixture: other }],
      ["POST", `/fixtures/${other}/match`, { manage: [true, true] }],
      ["PUT", `/fixtures/${myNext.id}/result`, { score: [9, 0] }],
      ["PATCH", "", { deductions: { 0: 9 } }],
      ["POST", "/share", {}],
    ];
    for (const [method, path, body] of denied)
      expect((await ann.request(method, at + path, body)).status, path).toBe(403);
    const { id } = await ann.post(`${at}/fixtures/${myNext.id}/match`, { manage: [true, true] });
    expect((await ann.frame(id)).seats.map(({ mine }) => mine)).toEqual(myNext.teams.map((team) => team === 2));
    await ann.move(id, { kind: "finish" });
    expect((await ann.get(`${at}/fixtures?round=0`))[myNext.id]).toMatchObject({
      state: "played",
      source: "hand",
      match: id,
    });
  });

  test("seats both managers when their clubs meet, and lets the others watch", async () => {
    const { at, owner, friend, keys, visitor } = await league();
    const { myNext } = await owner.get(at);
    const ann = await friend(
      "Ann",
      myNext.teams.find((team) => team !== 0),
    );
    const watcher = visitor();
    await watcher.join(keys.watch, "Wes");
    const { id } = await ann.post(`${at}/fixtures/${myNext.id}/match`, { manage: [false, false] });
    const seats = async (client) => (await client.frame(id)).seats.map(({ mine }) => mine);
    expect([await seats(owner), await seats(ann), await seats(watcher)]).toEqual([
      myNext.teams.map((team) => team === 0),
      myNext.teams.map((team) => team !== 0),
      [false, false],
    ]);
  });

  test("moves a club to whoever follows its new link, and tells no one the dice or another's id", async () => {
    const { at, owner, friend, visitor, store } = await league();
    const ann = await friend("Ann", 2);
    const again = visitor();
    await again.join((await owner.post(`${at}/teams/2/link`)).key, "Ann");
    expect([(await ann.get(at)).club, (await again.get(at)).club]).toEqual([undefined, 2]);
    await ann.get(`${at}/export`);
    const { dice, settings } = await store.db.selectFrom("competitions").selectAll().executeTakeFirst();
    for (const secret of [...JSON.parse(dice), JSON.parse(settings).managers[1].visitor])
      expect(ann.received.join()).not.toContain(String(secret));
  });
});

describe("many runs", () => {
  test("are told as they go, and leave the competition as it was", async () => {
    const { at, owner } = await league();
    const news = (await owner.post(`${at}/runs`, { runs: 50 }))
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    expect([news[0].done, news.at(-1).done]).toEqual([1, 50]);
    expect(news.at(-1).forecast.tables[0].teams.reduce((sum, { title }) => sum + title, 0)).toBeCloseTo(1);
    expect((await owner.get(at)).played).toBe(0);
  });

  test("are refused to a visitor past their allowance", async () => {
    const { at, friend } = await league();
    expect((await (await friend("Ann", 2)).request("POST", `${at}/runs`, { runs: 1_000_000 })).status).toBe(429);
  });
});
