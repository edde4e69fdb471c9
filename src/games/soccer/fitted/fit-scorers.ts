import { clamp, sum } from "../../../core/arithmetic.ts";
import { NOBODY, type Player } from "../teams/team.ts";
import type { Opportunity } from "./rehearsal.ts";

const PASSES = 12;

/** Each player's part of the sampled goals, from 0 to 1, when the shares are rolled for. */
function partsUnder(shares: readonly number[], sample: readonly Opportunity[]): number[] {
  const faces = shares.map(() => 0);
  for (const { scoring, named, passer } of sample) {
    let left = 36;
    for (const player of scoring) {
      if (player === NOBODY) continue;
      const own = Math.min(left, shares[player]);
      faces[player === passer ? named : player] += own;
      left -= own;
    }
    faces[named] += left;
  }
  return faces.map((count) => count / 36 / sample.length);
}

/** Everyone's real goals, adding up to `total`. Those without a figure have the rest, as the charts would deal them. */
function targets(players: readonly Player[], natural: readonly number[], total: number): number[] {
  const known = players.reduce((sum, { goals = 0 }) => sum + goals, 0);
  const unknown = players.reduce((sum, { goals }, at) => sum + (goals === undefined ? natural[at] : 0), 0);
  const rest = unknown > 0 ? Math.max(0, total - known) : 0;
  return players.map(({ goals }, at) =>
    goals === undefined ? (rest * natural[at]) / (unknown || 1) : (goals * (total - rest)) / known,
  );
}

/** Each player's 36ths of the goals scored while he plays. `total` is the team's goals, less own goals given to it. */
export function fitShares(
  players: readonly Player[],
  sample: readonly Opportunity[],
  penalties: readonly number[],
  total: number,
): number[] {
  let shares = players.map(() => 0);
  const rolled = total - sum(penalties);
  if (sample.length === 0 || rolled <= 0) return shares;
  const wanted = targets(players, partsUnder(shares, sample), total).map(
    (goals, at) => Math.max(0, goals - penalties[at]) / rolled,
  );
  const present = players.map(() => 0);
  for (const { scoring } of sample)
    for (const player of scoring) if (player !== NOBODY) present[player] += 1 / sample.length;
  const facesFor = (part: number, at: number): number => (present[at] > 0 ? (36 * part) / present[at] : 0);
  shares = wanted.map(facesFor);
  // A low rank's share is often cut off at 36, and raising it without end would not help him.
  const most = shares.map((share) => Math.min(36, 2 * share + 2));
  for (let pass = 0; pass < PASSES; pass++) {
    const parts = partsUnder(shares, sample);
    shares = shares.map((share, at) => clamp(share + facesFor(wanted[at] - parts[at], at), 0, most[at]));
  }
  return shares.map(Math.round);
}
