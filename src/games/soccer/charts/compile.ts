import { type Dice, dice, sumOfTwo } from "../../../core/dice.ts";
import type { Skill } from "../teams/team.ts";
import { type Book, cellId, TABLE_SETS } from "./book.ts";
import { BOOKABLE_ROW, CHECKED_CELLS, type Check } from "./card-checks.ts";
import { type Cell, type Chart, type Condition, type Effect, type Family, type Reading, ROLES } from "./chart.ts";
import { type Template, templateOf } from "./words.ts";

/** A `Reference`, parsed. `at` counts from 0. */
export interface Rank {
  readonly skill: Skill | "?" | "keeper";
  readonly at: number;
}

export const WHOEVER: Rank = { skill: "?", at: 0 };
const SKILL_LETTERS: Record<string, Skill> = { S: "scoring", P: "passing", D: "defence" };

export function rankOf(reference: string | undefined): Rank | undefined {
  if (reference === undefined) return undefined;
  if (reference === "?" || reference === "keeper") return { skill: reference, at: 0 };
  return { skill: SKILL_LETTERS[reference[0]], at: Number(reference.slice(1)) - 1 };
}

/** A cell or one of its notes, ready for play. All have the same shape, which keeps reading them fast. */
export class Entry {
  readonly id: string;
  readonly family: Family;
  readonly words: string;
  readonly effect: Effect;
  readonly when: Condition | undefined;
  readonly notes: readonly Entry[] | undefined;
  readonly yellow: boolean;
  readonly ball: NonNullable<Effect["ball"]>;
  readonly gain: number;
  /** -1 where the advances stand. */
  readonly at: number;
  readonly modifier: number;
  readonly setUp: NonNullable<Effect["setUp"]> | "plain";
  readonly player: Rank | undefined;
  readonly passer: Rank | undefined;
  readonly other: Rank | undefined;
  readonly defender: Rank | undefined;
  readonly breaker: Rank | undefined;
  readonly attempt: Effect["attempt"] | "goal";
  /** It names somebody. */
  readonly peopled: boolean;
  /** It holds a foul, a card, an injury or stoppage. */
  readonly incident: boolean;
  /** Fitted edition: the roll that may change its result, and whether its foul may bring a card. */
  readonly check: Check | undefined;
  readonly bookable: boolean;
  private parsed: Template | undefined = undefined;

  constructor(
    readonly chart: Chart,
    readonly column: number,
    readonly row: string,
    cell: Cell,
    { words, effect, when }: Reading & { readonly when?: Condition } = cell,
  ) {
    const { family } = chart;
    this.id = cellId(chart.id, column, when ? `${row}/${when}` : row);
    this.family = family;
    this.words = words;
    this.effect = effect;
    this.when = when;
    this.notes = when ? undefined : cell.notes?.map((note) => new Entry(chart, column, row, cell, note));
    this.yellow = cell.yellow ?? false;
    this.ball = effect.ball ?? "keep";
    this.gain = effect.gain ?? 0;
    this.at = effect.at ?? -1;
    this.modifier = effect.modifier ?? 0;
    this.setUp = effect.setUp ?? "plain";
    this.player = rankOf(effect.player);
    this.passer = rankOf(effect.passer);
    this.other = rankOf(effect.other);
    this.defender = rankOf(effect.defender);
    this.breaker = rankOf(effect.breaker);
    this.attempt = effect.ball === "goal" ? "goal" : effect.attempt;
    this.peopled = ROLES.some((role) => words.includes(`{${role}}`));
    this.incident = Boolean(effect.foul ?? effect.card ?? effect.injury ?? effect.stoppage);
    this.check = checkOn(family, column, Number(row), effect);
    this.bookable = family === "action" && Number(row) === BOOKABLE_ROW && effect.foul === "defence" && !effect.card;
  }

  get template(): Template {
    this.parsed ??= templateOf(this.words);
    return this.parsed;
  }
}

function checkOn(family: Family, column: number, row: number, { ball }: Effect): Check | undefined {
  if (ball === "goal") return family === "penalty" ? undefined : "save";
  return CHECKED_CELLS.find((on) => on.family === family && on.column === column && on.rows.includes(row))?.check;
}

export interface Column {
  /** "action1/2". */
  readonly id: string;
  readonly chart: Chart;
  readonly column: number;
  readonly dice: Dice;
  /** By `Roll`, or on a chart without dice by row. */
  readonly entries: readonly Entry[];
}

function compileColumn(chart: Chart, column: number): Column {
  const byRow = chart.rows.map((row) => new Entry(chart, column, row, chart.columns[column].cells[row]));
  return {
    id: `${chart.id}/${column}`,
    chart,
    column,
    dice: dice(chart.title, "red", "white"),
    entries: chart.dice === "sum" ? Array.from({ length: 36 }, (_, roll) => byRow[sumOfTwo(roll) - 2]) : byRow,
  };
}

/** A book, laid out for play. Lists by table set or Rare Play book count from 0. */
export interface Charts extends Book {
  /** Three columns for each set of tables. */
  readonly action: readonly Column[];
  readonly shot: readonly Column[];
  readonly corner: readonly Column[];
  readonly rare: readonly (readonly Column[])[];
  readonly goalKick: Column;
  readonly freeKick: Column;
  readonly penalty: readonly Column[];
  readonly foul: readonly Column[];
  readonly booking: readonly Column[];
  readonly goals: readonly Column[];
  readonly substitutions: Column;
  readonly injuries: Column;
  readonly layOff: Column;
  readonly card: Readonly<Record<Check, Entry>>;
  /** The (?) chart by units used, with stoppage time last. */
  readonly who: readonly Rank[];
  readonly columns: ReadonlyMap<string, Column>;
  readonly entries: ReadonlyMap<string, Entry>;
}

function whoByUnit({ entries }: Column): Rank[] {
  const ranks: Rank[] = [];
  for (const { row, player = WHOEVER } of entries) {
    const last = Number(row.match(/\d+/g)?.at(-1) ?? ranks.length);
    while (ranks.length <= last) ranks.push(player);
  }
  return ranks;
}

export function compile(book: Book): Charts {
  const all = book.charts.flatMap((chart) => chart.columns.map((_, column) => compileColumn(chart, column)));
  const of = (id: string): Column[] => all.filter(({ chart }) => chart.id === id);
  const sets = (family: Family): Column[] => TABLE_SETS.flatMap((set) => of(`${family}${set}`));
  const entries = all.flatMap((column) => column.entries).flatMap((entry) => [entry, ...(entry.notes ?? [])]);
  return {
    ...book,
    action: sets("action"),
    shot: sets("shot"),
    corner: sets("corner"),
    rare: [of("rare1"), of("rare2")],
    goalKick: of("goalKick")[0],
    freeKick: of("freeKick")[0],
    penalty: of("penalty"),
    foul: of("foul"),
    booking: of("booking"),
    goals: of("goals"),
    substitutions: of("substitutions")[0],
    injuries: of("injuries")[0],
    layOff: of("layOff")[0],
    card: Object.fromEntries(of("card")[0].entries.map((entry) => [entry.row, entry])) as Charts["card"],
    who: whoByUnit(of("who")[0]),
    columns: new Map(all.map((column) => [column.id, column])),
    entries: new Map(entries.map((entry) => [entry.id, entry])),
  };
}
