import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { scratchDatabase } from "../support/postgres.ts";
import { eventually, testServer } from "../support/server.ts";

/** `scripts/keep-database.mjs` adds each release's database here, with a list of what is in it. */
const folder = resolve(import.meta.dirname, "../fixtures/databases");
const releases = readdirSync(folder).flatMap((file) => /^(.*)\.json$/.exec(file)?.[1] ?? []);

test.each(releases)("a database from release %s opens whole, and its play goes on", async (release) => {
  const place = await scratchDatabase();
  writeFileSync(`${place.data}/dugout.db`, gunzipSync(readFileSync(`${folder}/${release}.db.gz`)));
  const kept = JSON.parse(readFileSync(`${folder}/${release}.json`, "utf8"));
  const { owner, visitor, store } = await testServer({ place, open: true });

  expect(await owner.get("/api/matches")).toHaveLength(kept.matches.length);
  for (const { id, game: gameId, events, score } of kept.matches) {
    const game = await store.loadGame(gameId);
    const line = await owner.connect(id);
    expect(line.events).toHaveLength(events);
    expect(line.frame.result?.score).toEqual(score);
    await line.send({ kind: "finish" });
    await eventually(() => expect(line.frame.result).toBeDefined());
    const told = game.review(game.prepare(line.intro.setup), line.events);
    expect(game.headline(told).score).toEqual(line.frame.result.score);
  }

  for (const { game, id, name } of kept.teams)
    expect(await owner.get(`/api/games/${game}/teams/${id}`)).toMatchObject({ name });
  expect(await visitor().join(kept.watch)).toEqual({ path: `/matches/${kept.matches[0].id}` });
  // Four teams, home and away.
  const { played } = await owner.post(`/api/seasons/${kept.season}/play`, { to: "end" });
  expect(kept.played + played).toBe(12);
});
