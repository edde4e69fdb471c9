import { type Chart, cell, chart, FACES, list } from "./chart.ts";

/** The scoring ranks that come off, by the first die and then the second. */
const HOME_OFF = [
  [1, 2, 3, 4, 5, 6],
  [7, 2, 1, 1, 1, 2],
  [3, 4, 5, 6, 7, 3],
  [1, 2, 1, 2, 3, 4],
  [5, 6, 7, 1, 2, 1],
  [1, 2, 3, 4, 5, 1],
].flat();
const AWAY_OFF = [
  [2, 1, 2, 1, 7, 6],
  [5, 4, 3, 2, 1, 4],
  [5, 6, 7, 1, 2, 1],
  [3, 2, 6, 7, 3, 1],
  [2, 1, 2, 3, 4, 5],
  [6, 7, 2, 1, 2, 3],
].flat();

export function substitutionChart(): Chart {
  const cells = FACES.map((row, roll) => {
    const off = { home: `S${HOME_OFF[roll]}`, away: `S${AWAY_OFF[roll]}` };
    return row.startsWith("6")
      ? [row, cell("Both benches are busy, and there is more to come.", { ...off, again: true })]
      : [row, cell("The boards go up on both sides.", off)];
  });
  return chart({ id: "substitutions", title: "Substitutions", family: "substitutions" }, [
    "Who comes off",
    Object.fromEntries(cells),
  ]);
}

/** By the time units used. The last row is for stoppage time. */
export function whoChart(): Chart {
  const ranks = {
    "0 to 3": 10,
    "4 to 5": 9,
    "6 to 7": 8,
    "8 only": 7,
    "9 to 11": 6,
    "12 to 14": 5,
    "15 to 17": 4,
    "18 to 20": 3,
    "21 to 23": 2,
    "24 to 26": 1,
    "27 to 29": 5,
    "30 to 32": 4,
    "33 to 35": 3,
    "36 to 38": 2,
    "39 to 40": 1,
    stoppage: 6,
  };
  const cells = Object.entries(ranks).map(([units, rank]) => [units, cell("{player}", { player: `S${rank}` })]);
  return list({ id: "who", title: "The (?) chart", family: "who" }, "Player, by units used", Object.fromEntries(cells));
}

export function injuryChart(): Chart {
  const cells = FACES.slice(0, 11).map((row, roll) => [
    row,
    cell("{player} is limping as the beaten side leaves the pitch.", {
      injured: roll < 10 ? `S${roll + 1}` : "keeper",
    }),
  ]);
  return chart({ id: "injuries", title: "After-match injuries", family: "injuries" }, [
    "Who is hurt",
    Object.fromEntries(cells),
    { "26-66": cell("Nothing is hurt but pride.") },
  ]);
}

export function layOffChart(): Chart {
  const cells = [10, 4, 3, 2, 1, 0, 2, 4, 6, 8, 12].map((matches, at) => [
    at + 2,
    cell(matches === 0 ? "{player} will be fit for the next one." : "The physio has a long look at {player}.", {
      matches,
    }),
  ]);
  return chart({ id: "layOff", title: "Injury duration", family: "layOff", dice: "sum" }, [
    "Matches missed",
    Object.fromEntries(cells),
  ]);
}
