import { FRIENDLY } from "../../../core/game.ts";
import { walkOutcomes } from "../../../core/outcomes.ts";
import { HOME, other, type Side } from "../../../core/table.ts";
import type { Kit } from "../kit.ts";
import { bindNotes } from "../rules/notes.ts";
import { play, start } from "../rules/play.ts";
import { rankingOf } from "../rules/ranking.ts";
import type { Answer, Question, Ranking, State } from "../types.ts";
import { ACTION_SPOTS, ENDINGS, OPENING_SPOTS, Spots } from "./spots.ts";

/** All that a possession's chances depend on, besides where the ball is. */
export interface Conditions {
  readonly side: Side;
  /** The home side's. */
  readonly ranking: Ranking;
  /** After half-time. */
  readonly late: boolean;
  /** Of the side with the ball. */
  readonly lead: number;
  /** A bit for each side that is pushing: 1 for home, 2 for away. */
  readonly pushing: number;
}

/** A row holds the chance of next reaching each Action spot or each ending, then the stoppage and rolls on the way. */
export const ROW = ACTION_SPOTS + ENDINGS + 2;
export const STOPPAGE = ROW - 2;
export const ROLLS = ROW - 1;
/** Stands for the rolls of a possession that cannot end. */
const ENDLESS = 1e12;

/** A side's possession, solved. It is in two legs, since PUSH is declared at an Action roll. */
export interface Possession {
  /** A row for every spot, which goes as far as the next Action roll. */
  readonly toAction: Float64Array;
  /** A row for every Action spot, which goes to the end. */
  readonly toEnd: Float64Array;
}

/** A bare match in which `conditions` hold. */
export function stateIn(kit: Kit, { side, ranking, late, lead, pushing }: Conditions): State {
  const state = start(kit, FRIENDLY);
  Object.assign(state, { side, ranking, period: late ? 1 : 0, kickedOff: true });
  state.sheets[side].team[0] = Math.max(0, lead);
  state.sheets[other(side)].team[0] = Math.max(0, -lead);
  state.sheets.forEach((sheet, of) => {
    sheet.pushing = (pushing & (1 << of)) !== 0;
  });
  bindNotes(state);
  return state;
}

/** Plays every roll from every spot. A row of the result has a column for each spot, and then as in `ROW`. */
function walk(kit: Kit, spots: Spots, conditions: Conditions): Float64Array[] {
  const { side, pushing } = conditions;
  const count = spots.all.length;
  const state = stateIn(kit, conditions);
  const goals = state.sheets[side].team[0];
  return spots.all.map((spot) => {
    const row = new Float64Array(count + ENDINGS + 2);
    row[count + ENDINGS + 1] = 1;
    walkOutcomes<Question, Answer, void>(
      (table) => {
        state.step = spot.step;
        state.tables = spot.tables;
        state.advances = spot.advances;
        state.modifier = spot.modifier;
        state.book = spot.book;
        state.side = side;
        state.used = 0;
        state.added = 0;
        state.sheets[side].team[0] = goals;
        state.sheets[HOME].pushing = (pushing & 1) !== 0;
        state.sheets[other(HOME)].pushing = (pushing & 2) !== 0;
        bindNotes(state);
        play(state, table);
      },
      (_, chance) => {
        const scored = state.sheets[side].team[0] > goals;
        const reached = scored ? OPENING_SPOTS + state.tables - 1 : spots.numberOf(state);
        row[state.side === side ? reached : count + reached] += chance;
        row[count + ENDINGS] += chance * state.added;
      },
    );
    return row;
  });
}

/** Rewrites the rows so that none leads to `spot`, but to wherever `spot` leads. */
function bypass(rows: readonly Float64Array[], spot: number): void {
  const through = rows[spot];
  const leaving = 1 - through[spot];
  through[spot] = 0;
  if (leaving < 1e-10) through.fill(0)[through.length - 1] = ENDLESS;
  const columns: number[] = [];
  for (let column = 0; column < through.length; column++) if (through[column] !== 0) columns.push(column);
  if (leaving >= 1e-10) for (const column of columns) through[column] /= leaving;
  for (const row of rows) {
    const chance = row[spot];
    if (chance === 0) continue;
    row[spot] = 0;
    for (const column of columns) row[column] += chance * through[column];
  }
}

function packed(rows: readonly Float64Array[], count: number): Float64Array {
  const all = new Float64Array(rows.length * ROW);
  rows.forEach((row, spot) => {
    all.set(row.subarray(0, ACTION_SPOTS), spot * ROW);
    all.set(row.subarray(count), spot * ROW + ACTION_SPOTS);
  });
  return all;
}

function solve(kit: Kit, spots: Spots, conditions: Conditions): Possession {
  const rows = walk(kit, spots, conditions);
  const count = rows.length;
  for (let spot = count - 1; spot >= ACTION_SPOTS; spot--) bypass(rows, spot);
  const toAction = packed(rows, count).fill(0, 0, ACTION_SPOTS * ROW);
  const actions = rows.slice(0, ACTION_SPOTS);
  for (let spot = 0; spot < ACTION_SPOTS; spot++) {
    toAction[spot * ROW + spot] = 1;
    bypass(actions, spot);
  }
  return { toAction, toEnd: packed(actions, count) };
}

/** A kit's possessions, each solved when first wanted. */
export class Possessions {
  readonly spots: Spots;
  readonly kit: Kit;
  private readonly solved = new Map<number, Possession>();

  constructor(kit: Kit) {
    this.kit = { ...kit, bare: true };
    this.spots = new Spots(kit.charts);
  }

  under(conditions: Conditions): Possession {
    const { side, late, lead, pushing } = conditions;
    const ranking = rankingOf(side, conditions.ranking);
    // Conditions that the rules cannot tell apart share one solution.
    const carded = this.kit.teamCards !== null;
    const score = lead === 0 && (carded || ranking === -2) ? 0 : lead === -1 && carded ? 1 : 2;
    const push = pushing & (1 << side) ? 1 : pushing ? 2 : 0;
    const key = ((((ranking + 2) * 3 + score) * 3 + push) * 2 + Number(late)) * 2 + (carded ? side : 0);
    let possession = this.solved.get(key);
    if (!possession) {
      possession = solve(this.kit, this.spots, conditions);
      this.solved.set(key, possession);
    }
    return possession;
  }
}
