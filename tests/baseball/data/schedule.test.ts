import { expect, test } from "vitest";
import { generateSchedule } from "../../../src/formats/baseball/schedule.ts";

const clubsOf = (leagues, divisions, size, games) =>
  leagues.flatMap((league) =>
    divisions.flatMap((division) => Array.from({ length: size }, () => ({ league, division, games }))),
  );
const gamesOf = (schedule, club) => schedule.filter(({ home, away }) => home === club || away === club);
const rivalsOf = (schedule, club) => gamesOf(schedule, club).map(({ home, away }) => home + away - club);

test.each([
  [1927, clubsOf(["AL", "NL"], [""], 8, 154)],
  [1975, clubsOf(["AL", "NL"], ["East", "West"], 6, 162)],
  [1998, clubsOf(["AL", "NL"], ["East", "Central", "West"], 5, 162)],
  [2019, clubsOf(["AL", "NL"], ["East", "Central", "West"], 5, 162)],
  [2020, clubsOf(["AL", "NL"], ["East", "Central", "West"], 5, 60)],
])("in %i every club plays its games, one a day, about half at home, nearly all in series", (year, clubs) => {
  const schedule = generateSchedule(clubs, year);
  for (const [club, { games }] of clubs.entries()) {
    const own = gamesOf(schedule, club);
    expect(new Set(own.map(({ day }) => day)).size).toBe(games);
    expect(Math.abs(own.filter(({ home }) => home === club).length - games / 2)).toBeLessThanOrEqual(2);
    const series = rivalsOf(schedule, club).filter((rival, at, all) => rival !== all[at - 1]);
    expect(games / series.length).toBeGreaterThan(2.6);
  }
  expect(schedule.at(-1).day).toBeLessThan(Math.min(195, clubs[0].games * 1.3));
});

test("before 1969 a club met each of its league's others about equally, and nobody else", () => {
  const rivals = rivalsOf(generateSchedule(clubsOf(["AL", "NL"], [""], 8, 154), 1927), 0);
  expect([1, 2, 3, 4, 5, 6, 7].map((club) => rivals.filter((rival) => rival === club).length)).toEqual(
    new Array(7).fill(22),
  );
});

test("in 2019 a club played about 76 games in its division and 20 in the other league", () => {
  const rivals = rivalsOf(generateSchedule(clubsOf(["AL", "NL"], ["East", "Central", "West"], 5, 162), 2019), 0);
  expect(Math.abs(rivals.filter((rival) => rival < 5).length - 76)).toBeLessThanOrEqual(6);
  expect(Math.abs(rivals.filter((rival) => rival >= 15).length - 20)).toBeLessThanOrEqual(6);
});

test("clubs that played very different numbers of games, as in 1872, each get their own", () => {
  const games = [47, 54, 54, 44, 25, 22, 37, 29, 24, 9, 11];
  const schedule = generateSchedule(
    games.map((count) => ({ league: "NA", division: "", games: count })),
    1872,
  );
  expect(games.map((_, club) => gamesOf(schedule, club).length)).toEqual(games);
});
