/** Which matches count in a table, and which belong to a knockout. */
import { groupBy } from "../collections.ts";
import { type Match, UNDECIDED } from "./source.ts";

const KNOCKOUT =
  /\b(finals?|finale|(semi|quarter)s?|(semi|quarter|halb|viertel|achtel)-?finale?s?|round of \d+|last \d+|play-?(offs?|in)|knock-?out|third.place|3rd.place|preliminary|qualifying|replays?|cuartos|octavos|quarti|ottavi)\b/i;
const NOT_KNOWN =
  /^([WL]\d+|[1-4][A-L](\/[A-L])*|[A-L][1-4]|N\.? ?N\.?|TB[ACD]|(winner|runner.?up|loser|best|3rd)\b.*)$/i;

export function namesKnockout(round = ""): boolean {
  return KNOCKOUT.test(round);
}

/** The same whichever side is at home. */
export function pairKey({ teams: [home, away] }: Match): string {
  return home < away ? `${home}\n${away}` : `${away}\n${home}`;
}

/** Takes the matches in their order of play. */
export function markKnockouts(matches: readonly Match[]): Match[] {
  const knockouts = new Set(isCup(matches) ? matches : knockoutMatches(matches));
  const marked = matches.map((match): Match => {
    if (!knockouts.has(match)) return match;
    const [home, away] = match.teams.map((name) => (!match.score && NOT_KNOWN.test(name) ? UNDECIDED : name));
    // A later group stage belongs to no first-stage table either.
    const round = match.group && !namesKnockout(match.round) ? `Second stage, ${match.group}` : match.round;
    return { ...match, teams: [home, away], round, group: undefined, knockout: true };
  });
  return voidReplayed(marked);
}

/** Where every loser goes out there are fewer pairings than teams, a match for third place aside. */
function isCup(matches: readonly Match[]): boolean {
  if (!matches.some(({ round }) => namesKnockout(round)) || matches.some(({ group }) => group)) return false;
  return new Set(matches.map(pairKey)).size <= new Set(matches.flatMap(({ teams }) => teams)).size;
}

function knockoutMatches(matches: readonly Match[]): Match[] {
  const firstGroup = new Map<string, string>();
  for (const { teams, group } of matches.toReversed()) if (group) for (const team of teams) firstGroup.set(team, group);
  const inFirstGroup = ({ teams, group }: Match): boolean => teams.every((team) => firstGroup.get(team) === group);
  const lastOfGroups = matches.findLastIndex(({ group }) => group);
  const misnamed = leagueRounds(matches);
  return matches.filter((match, index) => {
    if (match.group) return !inFirstGroup(match) || /play-?off|replay/i.test(match.round ?? "");
    if (lastOfGroups >= 0 && index > lastOfGroups) return true;
    return namesKnockout(match.round) && !misnamed.has(match);
  });
}

/** Rounds named like a knockout that are none: an opening round that puts nobody out, and play-offs held as a league. */
function leagueRounds(matches: readonly Match[]): Set<Match> {
  const named = matches.filter(({ round }) => namesKnockout(round));
  if (named.length === 0) return new Set();
  const inLeague = new Set(matches.filter(({ round }) => !namesKnockout(round)).flatMap(({ teams }) => teams));
  const opening = named.filter(({ round }) => round === matches[0].round);
  const league = opening.every(({ teams }) => teams.every((team) => inLeague.has(team))) ? opening : [];
  if (matches.some(({ group }) => group)) return new Set(league);
  const stages = groupBy(named, ({ round = "" }) => round.replace(/\d+$/, ""));
  const roundRobins = [...stages.values()].filter(
    (stage) => new Set(stage.map(pairKey)).size > new Set(stage.flatMap(({ teams }) => teams)).size,
  );
  return new Set([...league, ...roundRobins.flat()]);
}

/** A drawn tie that was played again gives way to its replay. */
function voidReplayed(matches: Match[]): Match[] {
  const lastMeeting = new Map<string, number>();
  for (const [index, match] of matches.entries()) {
    if (!match.knockout) continue;
    const earlier = lastMeeting.get(pairKey(match));
    if (earlier !== undefined && /replay/i.test(match.round ?? "")) {
      const { score, overtime, ...drawn } = matches[earlier];
      matches[earlier] = { ...drawn, status: "void" };
      matches[index] = { ...match, round: drawn.round };
    }
    lastMeeting.set(pairKey(match), index);
  }
  return matches;
}
