/** What a file says that a team did, by which it can be known under another name. */
import { sum } from "../../../core/arithmetic.ts";
import type { Source } from "../source.ts";

export interface Evidence {
  /** The score, its own goals first, by date. */
  readonly results: Map<string, string>;
  /** Won, drawn, lost, for, against. */
  readonly record: number[];
  playerGoals?: number;
}

const ENOUGH_RESULTS = 12;

export function gatherEvidence({ matches, clubs, players }: Source, names: readonly string[]): Evidence[] {
  const all = new Map<string, Evidence>(names.map((name) => [name, { results: new Map(), record: [0, 0, 0, 0, 0] }]));
  for (const { teams, score, date, knockout } of matches)
    for (const side of [0, 1]) {
      const evidence = all.get(teams[side]);
      if (!evidence || !score) continue;
      const [scored, conceded] = [score[side], score[1 - side]];
      if (date) evidence.results.set(date, `${scored}-${conceded}`);
      if (knockout) continue;
      evidence.record[1 - Math.sign(scored - conceded)]++;
      evidence.record[3] += scored;
      evidence.record[4] += conceded;
    }
  for (const { team, record } of clubs)
    if (record) all.get(team)?.record.splice(0, 5, record.won, record.drawn, record.lost, record.for, record.against);
  for (const { team, figures } of players) {
    const evidence = all.get(team);
    if (evidence && figures.goals !== undefined) evidence.playerGoals = (evidence.playerGoals ?? 0) + figures.goals;
  }
  return [...all.values()];
}

/** Above 1 it proves two names to be one team whatever they look like; below 0 it speaks against. */
export function weighEvidence(ours: Evidence, theirs: Evidence): number {
  let [shared, same] = [0, 0];
  for (const [date, score] of theirs.results) {
    const our = ours.results.get(date);
    if (our) shared++;
    if (our === score) same++;
    if (shared === ENOUGH_RESULTS) break;
  }
  if (shared >= 3) return same >= 0.8 * shared ? Math.min(2, same * 0.3) : same < shared / 2 ? -0.5 : 0;
  const played = sum(ours.record.slice(0, 3));
  if (played > 0 && ours.record.join() === theirs.record.join()) return played >= 10 ? 1.2 : 0.3;
  // A team's goals are its players', and a few own goals.
  const scored = ours.record[3];
  if (theirs.playerGoals === undefined || scored === 0) return 0;
  return theirs.playerGoals <= scored && theirs.playerGoals >= scored * 0.88 - 1 ? 0.15 : 0;
}
