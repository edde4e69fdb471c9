import { BulkTable } from "../../../core/bulk-table.ts";
import type { Dice, Roll } from "../../../core/dice.ts";
import { FRIENDLY } from "../../../core/game.ts";
import { keyFrom } from "../../../core/random.ts";
import { readRules } from "../../../core/rule-options.ts";
import { AWAY, HOME, SIDES } from "../../../core/table.ts";
import { CLUBS } from "../clubs.ts";
import { soccer } from "../game.ts";
import { type Kit, prepare } from "../kit.ts";
import { STAT } from "../rules/statistics.ts";
import { SCORER_THROW } from "../rules/team-card.ts";
import type { Fixture } from "../teams/strength.ts";
import type { SoccerTeam } from "../teams/team.ts";
import type { SoccerTypes } from "../types.ts";
import { Standings } from "./standings.ts";

/** Enough to settle a team's shares to a small part of a goal. */
const MOST_GOALS_KEPT = 3000;

export const STYLES = ["shots", "corners", "yellows", "reds"] as const;
export type Style = (typeof STYLES)[number];
const COLUMNS = [STAT.shot.team, STAT.corner.team, STAT.yellow.team, STAT.red.team];

/** Who was on the pitch for a goal, who the charts gave it to, and who passed to him. */
export interface Opportunity {
  readonly scoring: readonly number[];
  readonly named: number;
  readonly passer: number;
}

/** The means of a season played many times. */
export interface Rehearsal {
  readonly standings: Standings;
  /** For each team, a figure for each of `STYLES`, a match. */
  readonly styles: number[][];
  /** For each team, a sample of its goals other than penalties. */
  readonly opportunities: Opportunity[][];
  /** For each team, each player's penalty goals a season. */
  readonly penalties: number[][];
  /** For each team, the own goals that it is given a season. */
  readonly gifts: number[];
}

/** Notes who could have had each goal whose scorer is rolled for. */
class WatchingTable extends BulkTable<SoccerTypes> {
  samples: Opportunity[][] = [];

  override roll(dice: Dice): Roll {
    if (dice === SCORER_THROW.dice) {
      const { side, sheets, carrier, passer } = this.state;
      const sample = this.samples[side];
      if (sample.length < MOST_GOALS_KEPT)
        sample.push({ scoring: sheets[side].lineUp.scoring, named: carrier, passer });
    }
    return super.roll(dice);
  }
}

/** Plays a real season's fixtures as a replay would, with rotation, injuries and bans. */
export class Rehearser {
  readonly kits: readonly Kit[];
  private readonly rules = readRules(soccer.options, { edition: "fitted" });
  private readonly table = new WatchingTable(soccer);
  private run = 0;

  /** The teams' cards may be changed in place between rehearsals. */
  constructor(
    private readonly teams: readonly SoccerTeam[],
    private readonly matches: readonly Fixture[],
  ) {
    const { rules } = this;
    this.kits = matches.map(({ home, away, neutral = false }) =>
      prepare({ teams: [teams[home], teams[away]], neutral, rules }),
    );
  }

  rehearse(seasons: number): Rehearsal {
    const { teams, matches } = this;
    const rehearsal: Rehearsal = {
      standings: new Standings(teams.length),
      styles: teams.map(() => STYLES.map(() => 0)),
      opportunities: teams.map(() => []),
      penalties: teams.map(({ players }) => players.map(() => 0)),
      gifts: teams.map(() => 0),
    };
    for (let season = 0; season < seasons; season++) this.playSeason(rehearsal, 1 / seasons);
    const played = teams.map(() => 0);
    for (const { home, away } of matches) for (const team of [home, away]) played[team]++;
    return { ...rehearsal, styles: rehearsal.styles.map((sums, team) => sums.map((sum) => sum / (played[team] || 1))) };
  }

  private playSeason({ standings, styles, opportunities, penalties, gifts }: Rehearsal, weight: number): void {
    const { table, teams } = this;
    const clubs = teams.map((team) => CLUBS.begin(team, this.rules));
    const { decisive, lead, day, seriesLeft } = FRIENDLY;
    table.reseed(keyFrom("fit"), this.run++);
    this.matches.forEach((match, fixture) => {
      const sides = [match.home, match.away];
      table.samples = [opportunities[match.home], opportunities[match.away]];
      const result = table.playMatch(this.kits[fixture], {
        decisive,
        lead,
        day,
        seriesLeft,
        clubs: [clubs[match.home], clubs[match.away]],
      });
      const { score, winner } = result;
      standings.add(
        match,
        { goals: score, home: Number(winner === HOME), draw: Number(winner === null), away: Number(winner === AWAY) },
        weight,
      );
      for (const side of SIDES) {
        const [team, statistics] = [sides[side], table.state.sheets[side]];
        CLUBS.carry(clubs[team], teams[team], { side, result, statistics, day, seriesLeft });
        for (let style = 0; style < COLUMNS.length; style++)
          styles[team][style] += statistics.team[COLUMNS[style]] * weight;
      }
      for (const { side, player, how } of table.state.goals) {
        if (how === "penalty") penalties[sides[side]][player] += weight;
        if (how === "ownGoal") gifts[sides[side]] += weight;
      }
    });
  }
}
