import type { Fixture, RealMatch } from "../teams/strength.ts";
import {
  BLANK_CARD,
  CARD_NUMBERS,
  matchesIn,
  type SeasonRecord,
  type SoccerTeam,
  type TeamCard,
} from "../teams/team.ts";
import { type DraftCard, ResultsFitter } from "./fit-results.ts";
import { fitShares } from "./fit-scorers.ts";
import { fitStyle } from "./fit-style.ts";
import { type Rehearsal, Rehearser, type Style } from "./rehearsal.ts";
import { Standings } from "./standings.ts";

/** How many seasons each round plays, and what it then adjusts besides results. Shots move goals, so they settle first. */
const ROUNDS: readonly { readonly seasons: number; readonly styles: readonly Style[] }[] = [
  { seasons: 6, styles: ["shots", "corners", "yellows", "reds"] },
  { seasons: 10, styles: ["shots", "corners", "yellows", "reds"] },
  { seasons: 24, styles: ["shots", "corners", "yellows", "reds"] },
  { seasons: 90, styles: ["yellows", "reds"] },
];
/** A longer season is played fewer times. */
const USUAL_MATCHES = 400;
/** A table does not say who was at home. This share of decided matches usually goes to the home side. */
const HOME_SHARE = 0.6;
/** A bigger table is not one league whose teams all meet. */
const LARGEST_LEAGUE = 32;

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

function fit(teams: readonly SoccerTeam[], matches: readonly Fixture[], real: Standings): SoccerTeam[] {
  if (matches.length === 0) return [...teams];
  const cards = teams.map((): DraftCard => ({ ...BLANK_CARD }));
  const rehearser = new Rehearser(
    teams.map((team, at) => withCard(team, cards[at], hasScorers(team) ? [] : undefined)),
    matches,
  );
  const fitter = new ResultsFitter(cards, matches, rehearser.kits);

  fitter.aimAt(real.figures);
  let errors = real.figures.map(() => 0);
  const rehearsals = ROUNDS.map(({ seasons, styles }, round): Rehearsal => {
    const rehearsal = rehearser.rehearse(Math.ceil(seasons * Math.min(1, USUAL_MATCHES / matches.length)));
    // The stand-in is aimed off by as much as it has been seen to err, in this round and the one before.
    const weight = seasons / (seasons + (ROUNDS[round - 1]?.seasons ?? 0));
    const before = errors;
    errors = fitter.expected().map((figure, at) => figure - rehearsal.standings.figures[at]);
    for (const style of styles) fitStyle(style, cards, matches, rehearsal.styles);
    fitter.aimAt(real.figures.map((figure, at) => figure + weight * errors[at] + (1 - weight) * before[at]));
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

/**
 * The teams with cards for the fitted edition, such that replays of `matches` come out on average as they really
 * did. Only season totals are aimed at: a card knows nothing of any one match. The same season gives the same cards.
 */
export function fitSeason(teams: readonly SoccerTeam[], matches: readonly RealMatch[]): SoccerTeam[] {
  return fit(teams, matches, realStandings(teams.length, matches));
}

export type TableRow = SeasonRecord & { readonly for: number; readonly against: number };

/** Likewise from a league table alone, a row for each team, taking it that all met home and away. It needs goals. */
export function fitTable(teams: readonly SoccerTeam[], rows: readonly TableRow[]): SoccerTeam[] {
  if (teams.length > LARGEST_LEAGUE || rows.some((row) => matchesIn(row) === 0) || rows.every((row) => row.for === 0))
    return [...teams];
  const fixtures = teams.flatMap((_, home) =>
    [...teams.keys()].filter((away) => away !== home).map((away) => ({ home, away })),
  );
  const real = new Standings(teams.length);
  rows.forEach((row, team) => {
    const scale = (2 * (teams.length - 1)) / matchesIn(row);
    real.addTeam(team, 3 * row.won + row.drawn, row.for, row.against, scale);
    real.addLeague(row.for, row.won * HOME_SHARE, row.drawn / 2, scale);
  });
  return fit(teams, fixtures, real);
}
