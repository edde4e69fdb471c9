import { actionTable } from "./action.ts";
import { cardChart } from "./card-checks.ts";
import type { Cell, Chart } from "./chart.ts";
import { bookingChart, foulTable } from "./fouls.ts";
import { goalsTable } from "./goals.ts";
import { rarePlays } from "./rare-plays.ts";
import { RULINGS, type Rulings } from "./rulings.ts";
import { cornerTable, freeKickChart, goalKickChart, penaltyChart } from "./set-pieces.ts";
import { shotTable } from "./shots.ts";
import { injuryChart, layOffChart, substitutionChart, whoChart } from "./squads.ts";

export const TABLE_SETS = [1, 2, 3, 4, 5];

/** Changes to the printed game. */
export interface HouseRules {
  readonly game: "soccer";
  readonly version: 1;
  readonly name: string;
  readonly rulings: Partial<Rulings>;
  /** By chart, column and row, as in "action1/2/44". Each field given replaces the printed one. */
  readonly cells: Readonly<Record<string, Partial<Cell>>>;
}

/** All the rules that are data. */
export interface Book {
  readonly rulings: Rulings;
  readonly charts: readonly Chart[];
}

export function cellId(chart: string, column: number, row: string): string {
  return `${chart}/${column}/${row}`;
}

/** The printed game, with any house rules laid over it. */
export function bookOf(house?: Pick<HouseRules, "rulings" | "cells">): Book {
  const rulings = { ...RULINGS, ...house?.rulings };
  const printed = [
    ...TABLE_SETS.map(actionTable),
    ...TABLE_SETS.map(shotTable),
    ...TABLE_SETS.map(cornerTable),
    goalKickChart(rulings.shadedRolls),
    freeKickChart(rulings.shadedRolls),
    penaltyChart(),
    foulTable(),
    bookingChart(),
    goalsTable(),
    rarePlays(1),
    rarePlays(2),
    whoChart(),
    substitutionChart(),
    injuryChart(),
    layOffChart(),
    cardChart(),
  ];
  const amended = ({ id, family, columns }: Chart, column: number, row: string): Cell => {
    const found = columns[column].cells[row];
    const yellow = family === "action" && rulings.yellowBoxes.includes(Number(row));
    const change = house?.cells[cellId(id, column, row)];
    return yellow || change ? { ...found, ...(yellow && { yellow }), ...change } : found;
  };
  const charts = printed.map((chart) => ({
    ...chart,
    columns: chart.columns.map(({ title }, column) => ({
      title,
      cells: Object.fromEntries(chart.rows.map((row) => [row, amended(chart, column, row)])),
    })),
  }));
  return { rulings, charts };
}
