/** Files name real teams in their knockout rounds. A replay needs the slots that those teams filled. */
import type { Pair } from "../../core/table.ts";
import { decisiveSide } from "../bracket.ts";
import { type Group, reversed, type Slot, type Tie } from "../competition.ts";
import type { RealFixture } from "../real-season.ts";
import type { Placing } from "../tables/ranker.ts";
import { bracketFrom, type Knockout, nextBestPool, type TieStyle } from "./knockouts.ts";

export interface KnownFixture extends RealFixture {
  readonly teams: Readonly<Pair<number>>;
}

export function isKnown(fixture: RealFixture): fixture is KnownFixture {
  return fixture.teams[0] !== null && fixture.teams[1] !== null;
}

export interface RealTie {
  /** The one with home advantage first. */
  readonly teams: Readonly<Pair<number>>;
  readonly fixtures: readonly KnownFixture[];
  readonly matches: number;
  readonly winner?: number;
}

function scoreOf({ teams, score }: KnownFixture, team: number): number {
  return score?.[teams.indexOf(team)] ?? 0;
}

function winnerOf(fixture: KnownFixture, lead = 0): number | undefined {
  const side = fixture.score && decisiveSide({ ...fixture, score: fixture.score, winner: null }, lead);
  return side === undefined ? undefined : fixture.teams[side];
}

function realTie(fixtures: readonly KnownFixture[]): RealTie {
  const [first, last] = [fixtures[0], fixtures[fixtures.length - 1]];
  if (fixtures.length === 2 && !first.neutral && first.teams[0] !== last.teams[0]) {
    const lead = scoreOf(first, last.teams[0]) - scoreOf(first, last.teams[1]);
    return { teams: reversed(first.teams), fixtures, matches: 2, winner: winnerOf(last, lead) };
  }
  // A drawn match that was replayed decided nothing.
  const decided = fixtures.filter((fixture) => fixture === last || winnerOf(fixture) !== undefined);
  const wins = first.teams.map((team) => decided.filter((fixture) => winnerOf(fixture) === team).length);
  const matches = Math.min(15, Math.max(decided.length | 1, Math.max(...wins) * 2 - 1));
  const winner = first.teams.find((_, side) => wins[side] * 2 > matches);
  return { teams: first.teams, fixtures: decided.slice(0, matches), matches, winner };
}

/** Gathers the matches that two teams played against each other in a row. */
export function realTies(fixtures: readonly KnownFixture[]): RealTie[] {
  const runs: KnownFixture[][] = [];
  const latest = new Map<number, KnownFixture[]>();
  for (const fixture of fixtures) {
    const [ofHome, ofAway] = fixture.teams.map((team) => latest.get(team));
    const run = ofHome && ofHome === ofAway ? ofHome : runs[runs.push([]) - 1];
    run.push(fixture);
    for (const team of fixture.teams) latest.set(team, run);
  }
  return runs.map(realTie);
}

/**
 * The real tie that was played in the place of each of `ties`, where there was one; nothing at all if the real pairings
 * contradict the bracket. `tables` are the real ones of the groups that finished.
 */
export function matchTies(
  ties: readonly Tie[],
  real: readonly RealTie[],
  tables: readonly (readonly Placing[] | undefined)[],
): (RealTie | undefined)[] | undefined {
  const unused = new Set(real);
  const matched: (RealTie | undefined)[] = [];
  const teamIn = (slot: Slot): number | undefined => {
    if ("team" in slot) return slot.team;
    if ("pool" in slot) return undefined;
    if ("group" in slot) {
      const placing = tables[slot.group]?.[slot.place];
      return placing?.level ? undefined : placing?.team;
    }
    const tie = matched["winner" in slot ? slot.winner : slot.loser];
    if (tie?.winner === undefined) return undefined;
    return tie.teams.find((team) => (team === tie.winner) === "winner" in slot);
  };
  for (const { slots } of ties) {
    const known = slots.map(teamIn).filter((team) => team !== undefined);
    const found = [...unused].find(({ teams }) => known.some((team) => teams.includes(team)));
    if (found && !known.every((team) => found.teams.includes(team))) return undefined;
    if (found) unused.delete(found);
    matched.push(found);
  }
  return matched;
}

const LEG = /[\s,|-]*\(?\b((1st|2nd|first|second) leg|leg \d|game \d+|replays?)\b\)?/i;

/** A bracket of any shape, read off the real ties: each side is where that team came from. */
export function inferKnockout(
  real: readonly RealTie[],
  groups: readonly Group[],
  tables: readonly (readonly Placing[] | undefined)[],
  style: TieStyle,
): Knockout {
  const entered = new Set(real.flatMap(({ teams }) => teams));
  const qualifiers = groups.map((_, group) =>
    (tables[group] ?? []).map(({ team }) => team).filter((team) => entered.has(team)),
  );
  const fewest = Math.min(...qualifiers.map(({ length }) => length));
  const pooled =
    groups.length > 1 &&
    fewest > 0 &&
    qualifiers.every(({ length }, group) => length <= fewest + 1 && groups[group].teams.length > fewest);
  const from = new Map<number, Slot>();
  let nextBest = 0;
  qualifiers.forEach((teams, group) => {
    teams.forEach((team, rank) => {
      // A league's play-offs may begin below its top.
      const place = groups.length === 1 ? (tables[0] ?? []).findIndex((placing) => placing.team === team) : rank;
      from.set(team, pooled && rank === fewest ? { pool: 0, rank: nextBest++ } : { group, place });
    });
  });
  const ties: Tie[] = [];
  const open = new Set<number>();
  real.forEach(({ teams, fixtures, matches, winner }, index) => {
    const [first, second] = teams.map((team) => from.get(team) ?? { team });
    const consolation = "loser" in first && "loser" in second;
    const stage = fixtures[0].round?.replace(LEG, "") || (consolation ? "Third place" : "Knockout");
    ties.push({ stage, slots: [first, second], matches, neutral: fixtures[0].neutral, consolation });
    // Where the score names no winner, it is whoever plays on.
    const through =
      winner ?? teams.find((team) => real.slice(index + 1).some((later) => later.teams.includes(team))) ?? teams[0];
    for (const team of teams) from.set(team, team === through ? { winner: index } : { loser: index });
    for (const slot of [first, second]) if ("winner" in slot) open.delete(slot.winner);
    if (!consolation) open.add(index);
  });
  const pools =
    nextBest > 0
      ? [
          nextBestPool(
            groups,
            fewest,
            nextBest,
            ties.map(({ slots }) => slots),
          ),
        ]
      : [];
  const unfinished = [...open].map((winner) => ({ winner }));
  return { pools, ties: unfinished.length > 1 ? bracketFrom(unfinished, style, ties) : ties };
}
