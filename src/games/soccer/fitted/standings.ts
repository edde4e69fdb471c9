import type { Pair } from "../../../core/table.ts";
import type { RealMatch } from "../teams/strength.ts";

/** A match's goals and result, or their means and chances. */
export interface Expectation {
  readonly goals: Readonly<Pair<number>>;
  readonly home: number;
  readonly draw: number;
  readonly away: number;
}

/** The league's total of goals is large, so a miss of one counts for less than a team's. */
const ALL_GOALS_WEIGHT = 0.5;

/** The figures that a fit tries to match: each team's points and goals for and against, then the league's totals. */
export class Standings {
  readonly figures: Float64Array;

  constructor(private readonly teamCount: number) {
    this.figures = new Float64Array(teamCount * 3 + 3);
  }

  add(match: RealMatch, { goals, home, draw, away }: Expectation, weight = 1): void {
    const { figures } = this;
    const league = this.teamCount * 3;
    this.addTeam(match.home, 3 * home + draw, goals[0], goals[1], weight);
    this.addTeam(match.away, 3 * away + draw, goals[1], goals[0], weight);
    figures[league] += (goals[0] + goals[1]) * ALL_GOALS_WEIGHT * weight;
    figures[league + 1] += home * weight;
    figures[league + 2] += draw * weight;
  }

  private addTeam(team: number, points: number, scored: number, conceded: number, weight: number): void {
    this.figures[team * 3] += points * weight;
    this.figures[team * 3 + 1] += scored * weight;
    this.figures[team * 3 + 2] += conceded * weight;
  }

  goalsFor(team: number): number {
    return this.figures[team * 3 + 1];
  }
}
