import { BulkTable } from "../../../core/bulk-table.ts";
import { keyFrom } from "../../../core/random.ts";
import type { Rules } from "../../../core/rule-options.ts";
import { AWAY, HOME } from "../../../core/table.ts";
import type { HouseRules } from "../charts/book.ts";
import { soccer } from "../game.ts";
import { prepare } from "../kit.ts";
import { STAT } from "../rules/statistics.ts";
import { completeTeam } from "../teams/squad.ts";

export interface Figure {
  readonly key: string;
  readonly label: string;
  /** A share of matches, where the others are means a match for both sides together. */
  readonly share: boolean;
  readonly value: number;
  /** Half the width of its 95% confidence interval. */
  readonly margin: number;
  readonly real: number;
}

export const REAL_SOURCE = "The top divisions of England, France, Germany, Italy and Spain in 2017-18";

const COUNTED = [
  { key: "goals", label: "Goals", column: STAT.goal.team, real: 2.71 },
  { key: "shots", label: "Shots", column: STAT.shot.team, real: 24.8 },
  { key: "corners", label: "Corners", column: STAT.corner.team, real: 10.0 },
  { key: "fouls", label: "Fouls", column: STAT.foul.team, real: 25.3 },
  { key: "yellows", label: "Yellow cards", column: STAT.yellow.team, real: 3.89 },
  { key: "reds", label: "Red cards", column: STAT.red.team, real: 0.18 },
];
const RESULTS = [
  { key: "homeWins", label: "Home wins", winner: HOME, real: 0.453 },
  { key: "draws", label: "Draws", winner: null, real: 0.245 },
  { key: "awayWins", label: "Away wins", winner: AWAY, real: 0.302 },
];

/** The wins of a typical league of twenty, whose teams all draw nine matches. */
const WINS = [28, 24, 22, 20, 18, 17, 15, 15, 14, 13, 13, 12, 11, 11, 10, 10, 9, 8, 7, 5];
const DRAWS = 9;

/** What a typical league comes to under some rules, beside real life. The dice are the same each time. */
export function houseFigures(
  house?: HouseRules,
  { rules = {}, seasons = 10 }: { rules?: Rules; seasons?: number } = {},
): Figure[] {
  const squad = completeTeam({ name: "Any", record: { won: 0, drawn: 0, lost: 0 } });
  const teams = WINS.map((won) => ({ ...squad, record: { won, drawn: DRAWS, lost: 38 - DRAWS - won } }));
  const kits = teams.flatMap((home) =>
    teams.filter((away) => away !== home).map((away) => prepare({ teams: [home, away], neutral: false, rules, house })),
  );
  const table = new BulkTable(soccer);
  const key = keyFrom("workshop");
  const totals = [...COUNTED, ...RESULTS].map(() => ({ sum: 0, squares: 0 }));
  const add = (at: number, value: number): void => {
    totals[at].sum += value;
    totals[at].squares += value * value;
  };
  const matches = seasons * kits.length;
  for (let match = 0; match < matches; match++) {
    table.reseed(key, match);
    const { winner } = table.playMatch(kits[match % kits.length]);
    const [home, away] = table.state.sheets;
    for (let at = 0; at < COUNTED.length; at++) add(at, home.team[COUNTED[at].column] + away.team[COUNTED[at].column]);
    add(COUNTED.length + RESULTS.findIndex((result) => result.winner === winner), 1);
  }
  return [...COUNTED, ...RESULTS].map(({ key, label, real }, at) => {
    const value = totals[at].sum / matches;
    const margin = 1.96 * Math.sqrt(Math.max(0, totals[at].squares / matches - value * value) / matches);
    return { key, label, share: at >= COUNTED.length, value, margin, real };
  });
}
