import { describe, expect, test } from "vitest";
import { plan, seasonOfTeams } from "../../src/competitions/planning/plan.ts";
import { roundRobin } from "../../src/competitions/planning/round-robin.ts";
import { kickabout, planFor, realSeason, seriesGame, teamsOf } from "./support.ts";

const upTo = (count) => [...Array(count).keys()];
const venues = (pairs, team) => pairs.flatMap((pair) => (pair.includes(team) ? "HA"[pair.indexOf(team)] : [])).join("");
const homes = (text) => text.replaceAll("A", "").length;
const SIZES = upTo(23).map((size) => size + 2);

describe("a round robin", () => {
  test.each(SIZES)("of %i has everyone meet once, and nobody play twice in a round", (size) => {
    const rounds = roundRobin(upTo(size), 1);
    expect(rounds).toHaveLength(size % 2 ? size : size - 1);
    expect(new Set(rounds.flat().map((pair) => pair.toSorted().join())).size).toBe((size * (size - 1)) / 2);
    for (const round of rounds) expect(new Set(round.flat()).size).toBe(size - (size % 2));
    for (const team of upTo(size))
      expect(Math.abs(2 * homes(venues(rounds.flat(), team)) - (size - 1))).toBeLessThanOrEqual(1);
  });

  test.each(SIZES)(
    "of %i, played twice, has each host each once and nobody at home or away three times running",
    (size) => {
      const pairs = roundRobin(upTo(size), 2).flat();
      expect(new Set(pairs.map(String)).size).toBe(size * (size - 1));
      for (const team of upTo(size)) expect(venues(pairs, team)).not.toMatch(/HHH|AAA/);
    },
  );
});

describe("a schedule of N games", () => {
  const divided = (sizes) => {
    const season = seasonOfTeams(seriesGame, "Test", teamsOf(sizes.flat().reduce((sum, size) => sum + size)));
    const places = sizes.flatMap((divisions, league) =>
      divisions.flatMap((size, division) =>
        Array(size).fill({ conference: `L${league}`, group: `L${league} D${division}` }),
      ),
    );
    return { ...season, teams: season.teams.map((entrant, index) => ({ ...entrant, ...places[index] })) };
  };

  test.each([
    [[[8], [8]], 154],
    [
      [
        [7, 7],
        [6, 6],
      ],
      162,
    ],
    [
      [
        [5, 5, 5],
        [5, 5, 5],
      ],
      162,
    ],
    [[[5]], 20],
    [[[2]], 7],
    [[[12]], 5],
  ])("for %j gives each team its %i, half at home, one a day and within its league", (sizes, matches) => {
    const season = divided(sizes);
    const { fixtures } = plan(seriesGame, season, { matches });
    for (const team of season.teams.keys()) {
      const own = fixtures.filter(({ teams }) => teams.includes(team));
      expect(new Set(own.map(({ day }) => day)).size).toBe(matches);
      expect(Math.abs(2 * own.filter(({ teams }) => teams[0] === team).length - matches)).toBeLessThanOrEqual(1);
    }
    expect(
      fixtures.filter(({ teams: [home, away] }) => season.teams[home].conference !== season.teams[away].conference),
    ).toEqual([]);
    expect(fixtures.at(-1).day).toBeLessThan(matches * 1.45 + 4);
  });

  test("counts down the games left in each series", () => {
    const { fixtures } = plan(
      seriesGame,
      realSeason(["A 1-0 B", "C 1-0 D", "A 1-0 B", "A 1-0 B", "B 1-0 A", "C 1-0 A"]),
    );
    expect(fixtures.map(({ seriesLeft = 0 }) => seriesLeft)).toEqual([2, 0, 1, 0, 0, 0]);
  });

  test("is refused at once when it is too long", () => {
    expect(() => planFor(400)).toThrow("at most 50,000");
  });
});

describe("the schedule as played", () => {
  const season = realSeason([
    ["A 1-0 B", { date: "2020-08-08", round: "Matchday 2" }],
    ["B v A", { date: "2020-08-10", round: "Matchday 1", status: "postponed" }],
    ["A v C", { date: "2020-08-15", round: "Matchday 3", status: "cancelled" }],
    ["B 2-2 C", { date: "2020-08-16", round: "Matchday 3", status: "void" }],
  ]);

  test("keeps dates and rounds, and leaves out what was cancelled or void", () => {
    const { fixtures, rounds, start } = plan(kickabout, season);
    expect(start).toBe("2020-08-08");
    expect(fixtures.map(({ day, round }) => [day, rounds[round]])).toEqual([
      [0, "Matchday 2"],
      [2, "Matchday 1"],
    ]);
    expect(rounds).toEqual(["Matchday 1", "Matchday 2"]);
  });

  test("takes the cancelled fixtures back if asked", () => {
    expect(plan(kickabout, season, { withCancelled: true }).fixtures).toHaveLength(3);
  });
});
