import { counted, signed } from "../../../core/wording.ts";
import { type Book, cellId } from "./book.ts";
import { type Cell, type Chart, CONDITIONS, type Condition, type Effect, type Family, type Reading } from "./chart.ts";
import { fill, NAMES, type Name, templateOf } from "./words.ts";

export interface ListedReading extends Reading {
  /** The words as a printed chart would have them, with ranks for names. */
  readonly text: string;
  /** The effect in a word or two: "+1", "Lost", "Shot -3". */
  readonly label: string;
  /** For colouring, as the attack would feel it. */
  readonly tone: "goal" | "chance" | "gain" | "hold" | "loss" | "referee" | "plain";
}

export interface ListedCell extends ListedReading {
  /** Its key in house rules. */
  readonly id: string;
  readonly row: string;
  /** Of rolling this row without a modifier; 0 on a chart that takes no roll. */
  readonly chance: number;
  readonly yellow: boolean;
  readonly notes: readonly (ListedReading & { readonly when: Condition; readonly condition: string })[];
}

export interface ListedChart extends Omit<Chart, "columns"> {
  /** Each column has a cell for each of `rows`, in order. */
  readonly columns: readonly { readonly title: string; readonly cells: readonly ListedCell[] }[];
}

const CARDS = { yellow: "yellow", red: "red", bothRed: "two reds", coach: "manager off" };
const BOOKINGS = { yellow: "Yellow", coach: "Coach booked", redIfLevel: "Yellow; red if level" };
const BALL_LABELS = {
  goalKick: "Goal kick",
  goal: "Goal",
  corner: "Corner",
  freeKick: "Free kick",
  penalty: "Penalty",
  foul: "Foul table",
};

function ballLabel({ ball = "keep", gain, at, modifier, book }: Effect): string {
  if (ball === "shot" || (ball === "keep" && at === 3)) return modifier ? `Shot ${signed(modifier)}` : "Shot";
  if (ball === "keep") return at !== undefined ? `Kept (${at})` : gain ? signed(gain) : "Kept";
  if (ball === "lose") return at === 3 ? "Stolen, shot" : at ? `Stolen +${at}` : "Lost";
  return ball === "rare" ? `Rare play ${book ?? ""}`.trim() : BALL_LABELS[ball];
}

export function effectLabel(family: Family, effect: Effect): string {
  const { card, injury, stoppage, home, away, again, matches = 0 } = effect;
  if (family === "goals") return effect.ownGoal ? "Own goal" : "Goal";
  if (family === "booking") return BOOKINGS[effect.booking ?? "yellow"];
  if (family === "who") return effect.player ?? "";
  if (family === "substitutions") return `Home ${home ?? "none"}, away ${away ?? "none"}${again ? ", roll again" : ""}`;
  if (family === "injuries") return effect.injured === "keeper" ? "Keeper" : (effect.injured ?? "Nobody");
  if (family === "layOff") return counted(matches, "match", "matches");
  return [ballLabel(effect), card && CARDS[card], injury && "injury", stoppage && `${stoppage} added`]
    .filter(Boolean)
    .join(", ");
}

function toneOf({ ball, gain = 0, at = 0, card }: Effect): ListedReading["tone"] {
  if (ball === undefined) return "plain";
  if (ball === "goal") return "goal";
  if (ball === "foul" || ball === "rare" || card) return "referee";
  if (ball === "keep") return gain > 0 || at > 0 ? "gain" : "hold";
  return ball === "lose" || ball === "goalKick" ? "loss" : "chance";
}

function standIn(name: Name, family: Family, effect: Effect): string {
  if (name === "attack") return "the attackers";
  if (name === "defence") return "the defenders";
  if (name === "keeper" || name === "ownKeeper") return name === "keeper" ? "the keeper" : "their keeper";
  const reference = effect[name];
  if (reference) return reference === "?" ? "(?)" : reference;
  if (name === "passer") return "the taker";
  if (name !== "player") return "a team-mate";
  if (family === "penalty" || family === "freeKick") return "the taker";
  return family === "booking" || family === "injuries" || family === "layOff" ? "the player" : "the shooter";
}

function listReading(family: Family, { words, effect }: Reading): ListedReading {
  const text = fill(templateOf(words), (name) => standIn(NAMES[name], family, effect));
  return {
    words,
    effect,
    text: text.replace(/(^|[.!?] )([a-z])/g, (_, stop, letter) => stop + letter.toUpperCase()),
    label: effectLabel(family, effect),
    tone: toneOf(effect),
  };
}

function listCell({ id, family, dice }: Chart, column: number, row: string, cell: Cell): ListedCell {
  const ways = dice === "faces" ? 1 : dice === "sum" ? 6 - Math.abs(Number(row) - 7) : 0;
  return {
    ...listReading(family, cell),
    id: cellId(id, column, row),
    row,
    chance: ways / 36,
    yellow: cell.yellow ?? false,
    notes: (cell.notes ?? []).map((note) => ({
      ...listReading(family, note),
      when: note.when,
      condition: CONDITIONS[note.when],
    })),
  };
}

export function listChart(chart: Chart): ListedChart {
  const columns = chart.columns.map(({ title, cells }, column) => ({
    title,
    cells: chart.rows.map((row) => listCell(chart, column, row, cells[row])),
  }));
  return { ...chart, columns };
}

/** Every chart, ready to show. Pass `kit.charts`, or `bookOf(houseRules)`. */
export function listCharts({ charts }: Book): ListedChart[] {
  return charts.map(listChart);
}
