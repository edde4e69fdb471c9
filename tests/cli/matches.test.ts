import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { GAME_IDS } from "../../src/games/registry.ts";
import { dugout, dugoutJson, scratchFolder } from "../support/program.ts";
import { hasSharedData, sharedData } from "../support/shared-data.ts";

function teamFile(content) {
  const path = join(scratchFolder(), "team.json");
  writeFileSync(path, typeof content === "string" ? content : JSON.stringify(content));
  return path;
}

const ALBION = { name: "Albion", record: { won: 14, drawn: 8, lost: 16 } };

describe.each(GAME_IDS)("%s", (game) => {
  test("one seed gives one result on any number of workers", () => {
    const matches = game === "skirmish" ? 6 : 500;
    const [one, two] = [1, 2].map((workers) =>
      dugoutJson(["simulate", game, "--matches", `${matches}`, "--seed", "3", "--workers", `${workers}`]),
    );
    expect({ ...two, seconds: 0 }).toEqual({ ...one, seconds: 0 });
    expect(one.matches).toBe(matches);
    expect(one.outcome.home + one.outcome.draw + one.outcome.away).toBeCloseTo(1, 9);
    expect(one.mean.home.score).toBeCloseTo(
      one.scores.reduce((sum, { home, share }) => sum + home * share, 0),
      9,
    );
  });

  test("an automatic match is the first of a simulation with its seed", () => {
    const { score, commentary } = dugoutJson(["play", game, "--auto", "--seed", "8"]);
    const { mean } = dugoutJson(["simulate", game, "--matches", "1", "--seed", "8", "--workers", "1"]);
    expect(score).toEqual({ home: mean.home.score, away: mean.away.score });
    expect(commentary.length).toBeGreaterThan(20);
  });

  test("a match left in the terminal goes on from where it stopped", () => {
    const data = scratchFolder();
    const begun = dugoutJson(["play", game, "--seed", "2"], { data, input: "\n".repeat(8) });
    const ended = dugoutJson(["play", game, "--resume"], { data, input: "f\n" });
    expect([begun.finished, ended.finished]).toEqual([false, true]);
    expect(ended.commentary.slice(0, begun.commentary.length)).toEqual(begun.commentary);
  });
});

test("typed dice play the charts, and a bad roll loses nothing", () => {
  // On table 1, 66 is a breakaway for two advances, 45 then earns a shot, 11 scores, and the last roll describes the goal.
  const { stdout, stderr, status } = dugout(["play", "soccer", "--dice", "own", "--json"], {
    input: "6 6\n4 7\nfour\n4,5\n11\n3 5\n",
  });
  expect(status).toBe(0);
  expect(stderr).toContain("A die shows 1 to 6, not 7.");
  expect(JSON.parse(stdout).score).toEqual({ home: 0, away: 1 });
});

test("dice alone carry a match to the final whistle", () => {
  expect(dugoutJson(["play", "soccer", "--dice", "own"], { input: "3 5\n".repeat(1000) })).toMatchObject({
    finished: true,
    score: { home: 0, away: 0 },
  });
});

test("the smallest team file plays, and its name stays text", () => {
  const { stdout } = dugout([
    "play",
    "soccer",
    "--auto",
    "--home",
    teamFile({ ...ALBION, name: "Albion\u001b[2J\nRovers" }),
  ]);
  expect(stdout).toContain("Albion [2J Rovers");
  expect(stdout).not.toContain("\u001b");
});

test.skipIf(!hasSharedData)("teams come from a season's files, with or without their year", () => {
  const from = ["--from", sharedData("soccer/openfootball/2017-18.en.1.json")];
  const { teams, outcome } = dugoutJson([
    "simulate",
    "soccer",
    "--home",
    "2017-18 arsenal",
    "--away",
    "Leicester",
    "--seed",
    "1",
    ...from,
  ]);
  expect(teams).toEqual({ home: "Arsenal FC", away: "Leicester City" });
  expect(outcome.home).toBeGreaterThan(outcome.away);
  expect(dugout(["play", "soccer", "--home", "Arsnal", ...from]).stderr).toContain('Did you mean "Arsenal FC"?');
});

test.each([
  [["socer"], 'no command called "socer"'],
  [["play", "socer"], 'Did you mean "soccer"?'],
  [["play", "soccer", "--home", "Nowhere In Particular"], 'no team called "Nowhere In Particular"'],
  [["play", "soccer", "--home", "missing.json"], "no such file"],
  [["play", "soccer", "--resume"], "no unfinished soccer match"],
  [["simulate", "soccer", "--matches", "0"], "whole number from 1"],
  [["simulate", "soccer", "--rule", "push=maybe"], "push is one of on, off"],
  [["simulate", "soccer", "--rule", "psh=off"], 'Did you mean "push"?'],
  [["simulate", "soccer", "--bots", "quick,clever"], "random, quick, strong"],
])("%j is bad input", (args, cause) => {
  const { status, stdout, stderr } = dugout(args);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toContain(cause);
});

test.each([
  ['{"name": "Albion",', "JSON"],
  [{ name: "Albion" }, "record"],
])("the broken team file %j is refused with its cause", (content, cause) => {
  const { status, stderr } = dugout(["play", "soccer", "--auto", "--home", teamFile(content)]);
  expect(status).toBe(2);
  expect(stderr).toContain(cause);
});
