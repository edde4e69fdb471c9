import type { RealMatch } from "../teams/strength.ts";
import { BLANK_CARD, CARD_NUMBERS, type SoccerTeam, type TeamCard } from "../teams/team.ts";
import { type DraftCard, ResultsFitter } from "./fit-results.ts";
import { fitShares } from "./fit-scorers.ts";
import { fitStyle } from "./fit-style.ts";
import { type Rehearsal, Rehearser, type Style } from "./rehearsal.ts";
import { Standings } from "./standings.ts";

/** How many seasons each round plays, and what it then adjusts besides results. Shots move goals, so they settle first. */
const ROUNDS: readonly { readonly seasons: number; readonly styles: readonly Style[] }[] = [
  { seasons: 8, styles: ["shots", "corners", "yellows", "reds"] },
  { seasons: 12, styles: ["shots", "corners", "yellows", "reds"] },
  { seasons: 24, styles: ["shots", "corners", "yellows", "reds"] },
  { seasons: 140, styles: ["yellows", "reds"] },
];
/** A longer season is played fewer times. */
const USUAL_MATCHES = 400;

function realStandings(teamCount: number, matches: readonly RealMatch[]): Standings {
  const standings = new Standings(teamCount);
  for (const match of matches) {
    const [home, away] = match.score;
    standings.add(match, {
      goals: match.score,
      home: Number(home > away),
      draw: Number(home === away),
      away: Number(home < away),
    });
  }
  return standings;
}

function hasScorers({ players }: SoccerTeam): boolean {
  return players.some(({ goals }) => goals);
}

function withCard(team: SoccerTeam, card: TeamCard, shares: readonly number[] | undefined): SoccerTeam {
  const players = team.players.map(({ share: _, ...player }, at) =>
    shares ? { ...player, share: shares[at] ?? 0 } : player,
  );
  return { ...team, players, card };
}

/**
 * The teams with cards for the fitted edition, such that replays of `matches` come out on average as they really
 * did. Only season totals are aimed at: a card knows nothing of any one match. The same season gives the same cards.
 */
export function fitSeason(teams: readonly SoccerTeam[], matches: readonly RealMatch[]): SoccerTeam[] {
  if (matches.length === 0) return [...teams];
  const cards = teams.map((): DraftCard => ({ ...BLANK_CARD }));
  const rehearser = new Rehearser(
    teams.map((team, at) => withCard(team, cards[at], hasScorers(team) ? [] : undefined)),
    matches,
  );
  const fitter = new ResultsFitter(cards, matches, rehearser.kits);
  const real = realStandings(teams.length, matches);

  fitter.aimAt(real.figures);
  const rehearsals = ROUNDS.map(({ seasons, styles }): Rehearsal => {
    const rehearsal = rehearser.rehearse(Math.ceil(seasons * Math.min(1, USUAL_MATCHES / matches.length)));
    // The stand-in is aimed off by as much as it has just been seen to err.
    const goal = fitter.expected().map((figure, at) => figure + real.figures[at] - rehearsal.standings.figures[at]);
    for (const style of styles) fitStyle(style, cards, matches, rehearsal.styles);
    fitter.aimAt(goal);
    return rehearsal;
  });

  const { opportunities, penalties, gifts } = rehearsals[rehearsals.length - 1];
  return teams.map((team, at) => {
    const card = Object.fromEntries(CARD_NUMBERS.map((key) => [key, Math.round(cards[at][key]) | 0])) as TeamCard;
    const shares = hasScorers(team)
      ? fitShares(team.players, opportunities[at], penalties[at], real.goalsFor(at) - gifts[at])
      : undefined;
    return withCard(team, card, shares);
  });
}
