import type { StatColumn, Team } from "./game.ts";

type Weights = Readonly<Record<string, number>>;

/** A list of the best players by a weighted sum of `Game.playerColumns`, or by the ratio of two. */
export interface Leader extends StatColumn {
  readonly of: Weights;
  /** Makes it a rate: earned runs `{ er: 27 }` per `{ outsPitched: 1 }`. */
  readonly per?: Weights;
  readonly decimals?: number;
  readonly lowest?: boolean;
  /** How much of one column a player needs for each of his team's matches. */
  readonly qualify?: { readonly key: string; readonly perMatch: number };
}

/** How a game's competitions keep their books, so that they need know no sport. */
export interface Books {
  /** "Goals". */
  readonly scoreName: string;
  /** Without points there are no draws: teams meet in series and rank by share of wins, with games behind. */
  readonly points?: { readonly win: number; readonly draw: number; readonly loss: number };
  /** What each of `Game.teamColumns` costs in a fair-play table. */
  readonly fairPlay?: Weights;
  /** The team columns, besides the score, and the player columns that a replay sets beside reality. */
  readonly compared: { readonly league: readonly string[]; readonly players: readonly string[] };
  readonly leaders: readonly Leader[];
  /** A figure that users may set for a cup team, whose few matches say little. */
  readonly strength?: {
    readonly label: string;
    readonly about: string;
    readonly least: number;
    readonly most: number;
    of(team: Team): number;
    with(team: Team, strength: number): Team;
  };
  /** The rule that a replay of a real season offers first, where every team is `ready` for it. */
  readonly hindsight?: { readonly key: string; readonly value: string; ready(team: Team): boolean };
}
