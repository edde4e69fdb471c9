/** One team written in more than one way within a file. */
import { distance } from "fastest-levenshtein";
import { commonest, groupBy } from "../../collections.ts";
import type { Doubt, ReadOptions } from "../../reader.ts";
import { knownTeam } from "../known-teams.ts";
import { renamed, type Source, teamNames } from "../source.ts";
import { coreWords, wordsOf } from "./likeness.ts";

/** Case, accents and full stops make no difference: the commonest spelling stands. */
export function unifySpellings(source: Source): Source {
  const keys = new Map(
    teamNames(source).map((name) => [name, wordsOf(name).join(" ") + name.replace(/[^=+@<>]/g, "")]),
  );
  if (new Set(keys.values()).size === keys.size) return source;
  const mentions = [
    ...source.matches.flatMap(({ teams }) => teams),
    ...source.players.map(({ team }) => team),
    ...keys.keys(),
  ];
  const spellings = new Map(
    [...groupBy(mentions, (name) => keys.get(name))].map(([key, all]) => [key, commonest(all)]),
  );
  return renamed(source, (name) => spellings.get(keys.get(name)) ?? name);
}

/** In a league everyone meets, so a name that never meets its look-alike, nor plays on the same day, is a slip. */
export function mendSlips(source: Source, answers: ReadOptions["names"] = {}): { source: Source; doubts: Doubt[] } {
  const league = source.matches.filter(({ knockout }) => !knockout);
  const sides = league.flatMap(({ teams, date }) =>
    [0, 1].map((side) => ({ name: teams[side], met: teams[1 - side], date })),
  );
  const teams = [...groupBy(sides, ({ name }) => name)]
    .map(([name, played]) => ({
      name,
      core: coreWords(name).join(" "),
      known: knownTeam(name),
      played: played.length,
      met: new Set(played.map(({ met }) => met)),
      dates: new Set(played.flatMap(({ date }) => date ?? [])),
    }))
    .sort((a, b) => b.played - a.played);
  const usual = teams[teams.length >> 2]?.played ?? 0;
  const mended = new Map<string, string>();
  const doubts: Doubt[] = [];

  for (const [index, rare] of teams.entries()) {
    const others = teams.slice(0, index).filter(({ name }) => !mended.has(name));
    if (Object.hasOwn(answers, rare.name)) {
      const answer = others.find(({ name }) => name === answers[rare.name]);
      if (answer) mended.set(rare.name, answer.name);
      continue;
    }
    const twin = others.find(
      (team) =>
        team.played + rare.played <= usual + 1 &&
        !team.met.has(rare.name) &&
        ![...rare.dates].some((date) => team.dates.has(date)) &&
        (rare.known && team.known ? rare.known === team.known : isSlip(rare.core, team.core)),
    );
    if (!twin || usual < 4) continue;
    mended.set(rare.name, twin.name);
    const why = "The two never meet, and together they play one team's matches.";
    doubts.push({ file: source.file, name: rare.name, guess: twin.name, why, candidates: [twin.name] });
  }
  return { source: mended.size > 0 ? renamed(source, (name) => mended.get(name) ?? name) : source, doubts };
}

function isSlip(a: string, b: string): boolean {
  if (a.replace(/\D/g, "") !== b.replace(/\D/g, "")) return false;
  return a === b || a.startsWith(`${b} `) || b.startsWith(`${a} `) || (a.length > 4 && distance(a, b) <= 2);
}
