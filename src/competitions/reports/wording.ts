/** Figures in words, the same on a page and in the terminal. */
import type { Score } from "../competition.ts";
import type { Comparison } from "../report.ts";

export function ordinal(place: number): string {
  const teen = place % 100 >= 11 && place % 100 <= 13;
  return `${place}${(!teen && ["", "st", "nd", "rd"][place % 10]) || "th"}`;
}

/** Three decimals are an average, which is written without its nought: .312. */
export function figure(value: number | null | undefined, decimals = 0): string {
  if (value === null || value === undefined) return "–";
  return value.toFixed(decimals).replace(decimals === 3 ? /^0(?=\.)/ : /^-(?=0(\.0*)?$)/, "");
}

export function signed(value: number, decimals = 0): string {
  const text = figure(value, decimals);
  return Number(text) > 0 ? `+${text}` : text;
}

/** A team that is ahead of the last qualifying place is so many games up. */
export function gamesBehind(games: number): string {
  return games === 0 ? "–" : `${games < 0 ? "+" : ""}${Math.abs(games).toFixed(1)}`;
}

/** Never rounds to none or all what is neither. */
export function chance(share: number): string {
  if (share === 0) return "–";
  if (share < 0.0005) return "<0.1%";
  return share === 1 ? "100%" : share >= 0.9995 ? ">99.9%" : `${(share * 100).toFixed(1)}%`;
}

export function scoreEnding({ overtime, shootOut }: Omit<Score, "teams">): string {
  return shootOut ? `${shootOut.join("–")} in the shoot-out` : overtime ? "after overtime" : "";
}

export function leagueFigure(key: string, value: number | null): string {
  return value !== null && (key === "homeWins" || key === "draws") ? `${(value * 100).toFixed(1)}%` : figure(value, 2);
}

/** The root mean square of the teams' misses in one column. */
export function typicalMiss({ teams }: Pick<Comparison, "teams">, key: string): number {
  const squares = teams.map(({ real, replay }) => ((replay[key] ?? 0) - (real[key] ?? 0)) ** 2);
  return Math.sqrt(squares.reduce((sum, square) => sum + square, 0) / squares.length);
}

export function count(amount: number, one: string, many = `${one}s`): string {
  return `${amount.toLocaleString("en")} ${amount === 1 ? one : many}`;
}
