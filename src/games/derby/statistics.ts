import type { StatColumn, Statistics } from "../../core/game.ts";
import { HOME, type Side } from "../../core/table.ts";
import { playersOfTheMatch } from "./common.ts";
import type { DerbyState } from "./types.ts";

export const TEAM_COLUMNS: readonly StatColumn[] = [
  { key: "score", label: "Goals", short: "G" },
  { key: "halvesWon", label: "Tests that went their way", short: "T" },
  { key: "glory", label: "Glory", short: "Gl" },
  { key: "booked", label: "Footballers booked", short: "Bk" },
  { key: "reds", label: "Red cards", short: "R" },
];

export const PLAYER_COLUMNS: readonly StatColumn[] = [
  { key: "goals", label: "Goals", short: "G" },
  { key: "glory", label: "Glory", short: "Gl" },
  { key: "playerOfTheMatch", label: "Player of the Match", short: "PM" },
];

export function statistics({ kit, common }: DerbyState, side: Side): Statistics {
  const ours = side === HOME;
  const width = PLAYER_COLUMNS.length;
  const players = new Array<number>(kit.teams[side].players.length * width).fill(0);
  for (const goal of common.goals) if (goal.side === side) players[goal.player * width]++;
  const team = [common.score[side], common.reports.filter(({ passed }) => passed === ours).length, 0, 0, 0];
  if (!ours) return { team, players };
  for (const player of playersOfTheMatch(common)) players[player * width + 2] = 1;
  common.glory.forEach((glory, player) => {
    players[player * width + 1] = glory;
    team[2] += glory;
    if (common.bookings[player] !== "none") team[3]++;
    if (common.bookings[player] === "red") team[4]++;
  });
  return { team, players };
}
