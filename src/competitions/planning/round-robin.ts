import type { Pair } from "../../core/table.ts";
import { reversed } from "../competition.ts";

/** The circle method, oriented so that each team alternates between home and away with at most one break. */
function singleRoundRobin(teams: readonly number[]): Pair<number>[][] {
  // With an odd number of teams, whoever would meet the fixed one rests.
  const circle = teams.length % 2 === 0 ? teams.length - 1 : teams.length;
  return Array.from({ length: circle }, (_, round) => {
    const pairings: Pair<number>[] = [];
    if (circle < teams.length)
      pairings.push(round % 2 === 0 ? [teams[round], teams[circle]] : [teams[circle], teams[round]]);
    for (let step = 1; step * 2 < circle; step++) {
      const pair: Pair<number> = [teams[(round + step) % circle], teams[(round - step + circle) % circle]];
      pairings.push(step % 2 === 1 ? pair : reversed(pair));
    }
    return pairings;
  });
}

/** Rounds in which every two teams meet `meetings` times, on each other's ground in turn. */
export function roundRobin(teams: readonly number[], meetings: number): Pair<number>[][] {
  if (teams.length < 2) return [];
  const first = singleRoundRobin(teams);
  // Beginning the return half with its second round keeps anyone from three in a row at the turn.
  const back = [...first.slice(1), first[0]].map((round) => round.map(reversed));
  return Array.from({ length: meetings }, (_, turn) => (turn % 2 === 0 ? first : back)).flat();
}
