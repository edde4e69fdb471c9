/** What a club carries from game to game: who is out, who needs rest, and who is behind his real playing time. */
import type { Absence, ClubLife, Played } from "../../../core/game.ts";
import { STAT, STAT_COUNT } from "../columns.ts";
import { PITCHER } from "../positions.ts";
import type { Baseball } from "../state.ts";
import type { BaseballTeam } from "../team.ts";
import { BOOKS } from "./books.ts";
import type { Role } from "./roles.ts";
import { isWithClub, squadOf } from "./squad.ts";

export interface Workload {
  /** The club's games while he was with another. */
  missed: number;
  offBench: number;
  /** On the mound. */
  starts: number;
  startOuts: number;
  reliefOuts: number;
  /** The day of his last outing, the days in a row that he has pitched, and the first day on which he is rested. */
  pitched: number;
  streak: number;
  rested: number;
}

export interface Club {
  games: number;
  absences: Omit<Absence, "side">[];
  /** By player. */
  workloads: Workload[];
}

const BATTERS_A_DAY_OFF = 5.5;

export function newClub(players: number): Club {
  const workload = {
    missed: 0,
    offBench: 0,
    starts: 0,
    startOuts: 0,
    reliefOuts: 0,
    pitched: -2,
    streak: 0,
    rested: 0,
  };
  return { games: 0, absences: [], workloads: Array.from({ length: players }, () => ({ ...workload })) };
}

export const clubs: ClubLife<Baseball> = {
  books: BOOKS,
  begin: (team) => newClub(team.players.length),
  carry,
  absent: (club) => club.absences,
};

function carry(club: Club, team: BaseballTeam, played: Played): void {
  if (played.result.void) return;
  const { roles, traded } = squadOf(team);
  club.games++;
  if (club.absences.length + played.result.absences.length > 0) club.absences = absencesAfter(club, played);
  for (const role of traded) if (!isWithClub(role, played.day)) club.workloads[role.player].missed++;
  const figures = played.statistics?.players;
  if (!figures) return;
  for (let player = 0, at = 0; player < roles.length; player++, at += STAT_COUNT) {
    if (figures[at + STAT.g] === 0) continue;
    const workload = club.workloads[player];
    if (figures[at + STAT.gamesPitched] === 0) {
      if (figures[at + STAT.starts] === 0) workload.offBench++;
      continue;
    }
    const started = figures[at + STAT.gamesStarted];
    workload.starts += started;
    if (started) workload.startOuts += figures[at + STAT.outsPitched];
    else workload.reliefOuts += figures[at + STAT.outsPitched];
    tire(workload, roles[player], figures[at + STAT.faced], played.day);
  }
}

function tire(workload: Workload, role: Role, faced: number, day: number): void {
  workload.streak = day - workload.pitched <= 1 ? workload.streak + 1 : 1;
  workload.pitched = day;
  const daysOff = Math.min(role.rest, Math.floor(faced / BATTERS_A_DAY_OFF));
  workload.rested = day + 1 + (workload.streak >= 3 && role.starts[PITCHER] < 0.5 ? Math.max(1, daysOff) : daysOff);
}

/** A player's newer absence replaces his older one. */
function absencesAfter(club: Club, { result, side }: Played): Club["absences"] {
  const byPlayer = new Map(club.absences.map((old) => [old.player, { ...old, matches: old.matches - 1 }]));
  for (const { side: whose, ...absence } of result.absences) if (whose === side) byPlayer.set(absence.player, absence);
  return [...byPlayer.values()].filter(({ matches }) => matches > 0);
}

/** The club's games that he has been there for, today's included. */
function gamesWith(club: Club, role: Role): number {
  return club.games + 1 - club.workloads[role.player].missed;
}

export function startsOwed(club: Club, role: Role): number {
  return role.starts[PITCHER] * gamesWith(club, role) - club.workloads[role.player].starts;
}

/** In outings of his usual length. */
export function reliefsOwed(club: Club, role: Role): number {
  return role.reliefs * gamesWith(club, role) - club.workloads[role.player].reliefOuts / role.reliefOuts;
}

export function benchGamesOwed(club: Club, role: Role): number {
  return role.offBench * gamesWith(club, role) - club.workloads[role.player].offBench;
}

/** The outs by which his starts have so far fallen short of their real length. */
export function outsOwed(club: Club, role: Role): number {
  const { starts, startOuts } = club.workloads[role.player];
  return role.startOuts * starts - startOuts;
}
