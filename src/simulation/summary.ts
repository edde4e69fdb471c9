import type { Game, Setup, StatColumn } from "../core/game.ts";
import { AWAY, HOME, type Side } from "../core/table.ts";
import { TOP_SCORE, type Totals } from "./totals.ts";

type Figures = Record<string, number>;
type BySide<Value> = { readonly home: Value; readonly away: Value };
type Outcome = BySide<number> & { readonly draw: number };

export interface Summary {
  readonly matches: number;
  /** Start-up aside. */
  readonly seconds: number;
  readonly teams: BySide<string>;
  /** Shares. */
  readonly outcome: Outcome;
  /** A match. */
  readonly mean: BySide<Figures>;
  /** Half the width of each 95% confidence interval. */
  readonly margin: { readonly outcome: Outcome; readonly mean: BySide<Figures> };
  /** The share of matches that ended at each score, most common first. */
  readonly scores: (BySide<number> & { readonly share: number })[];
  readonly players: BySide<{ readonly name: string; readonly mean: Figures }[]>;
}

const Z_95 = 1.96;

function figures(columns: readonly StatColumn[], figure: (column: number) => number): Figures {
  return Object.fromEntries(columns.map(({ key }, column) => [key, figure(column)]));
}

function bySide<Value>(value: (side: Side) => Value): BySide<Value> {
  return { home: value(HOME), away: value(AWAY) };
}

export function summarise(
  { teamColumns, playerColumns }: Game,
  { teams }: Setup,
  totals: Totals,
  seconds: number,
): Summary {
  const [home, draw, away] = totals.outcomes;
  const matches = home + draw + away;
  const margin = (sum: number, squares: number): number =>
    Z_95 * Math.sqrt(Math.max(0, squares / matches - (sum / matches) ** 2) / matches);
  const playerMeans = (side: Side, player: number): Figures =>
    figures(playerColumns, (column) => (totals.players[side][player * playerColumns.length + column] ?? 0) / matches);
  return {
    matches,
    seconds,
    teams: bySide((side) => teams[side].name),
    outcome: { home: home / matches, draw: draw / matches, away: away / matches },
    mean: bySide((side) => figures(teamColumns, (column) => totals.team[side][column] / matches)),
    margin: {
      outcome: { home: margin(home, home), draw: margin(draw, draw), away: margin(away, away) },
      mean: bySide((side) =>
        figures(teamColumns, (column) => margin(totals.team[side][column], totals.teamSquares[side][column])),
      ),
    },
    scores: totals.scores
      .map((count, at) => ({
        home: Math.floor(at / (TOP_SCORE + 1)),
        away: at % (TOP_SCORE + 1),
        share: count / matches,
      }))
      .filter(({ share }) => share > 0)
      .sort((a, b) => b.share - a.share),
    players: bySide((side) =>
      teams[side].players.map(({ name }, player) => ({ name, mean: playerMeans(side, player) })),
    ),
  };
}
