/** The Commentator's sums and deck. They serve our own cards and those typed in from the original game alike. */
import { AWAY, HOME, type Pair, type Side } from "../../core/table.ts";

export type Half = 1 | 2;
export type MoveType = "placement" | "feat";

export interface Tactic {
  readonly approach: "offensive" | "defensive";
  readonly style: "teamplay" | "individualism";
}

export const TACTICS: readonly Tactic[] = [
  { approach: "offensive", style: "teamplay" },
  { approach: "offensive", style: "individualism" },
  { approach: "defensive", style: "teamplay" },
  { approach: "defensive", style: "individualism" },
];

/** A Tactical placement or a Technical feat. */
export interface Move {
  readonly type: MoveType;
  readonly number: number;
}

export type Effect =
  | { readonly kind: "opponents"; readonly by: number }
  /** Without a Number, it undoes the highest of its type. */
  | { readonly kind: "undo"; readonly type: MoveType; readonly number?: number }
  | { readonly kind: "yellow" | "red" | "roles" }
  | { readonly kind: "goal" | "disallow"; readonly side: Side };

export interface HalfPlayed {
  readonly half: Half;
  /** As the half begins. */
  readonly score: Readonly<Pair<number>>;
  readonly tactic: Tactic;
  readonly moves: readonly Move[];
  readonly effects: readonly Effect[];
}

export interface Reckoning {
  /** For each move. */
  readonly undone: readonly boolean[];
  readonly team: number;
  readonly opponents: number;
  readonly passed: boolean;
  /** Scored and Conceded goal cards, less any disallowed. Derby goals are cards of their own. */
  readonly goalCards: Readonly<Pair<number>>;
}

/** `index` points into the half's moves or effects. */
export type FieldCard =
  | { readonly kind: "whistle"; readonly closing: boolean }
  | { readonly kind: "move" | "derby"; readonly index: number }
  | { readonly kind: "goal"; readonly side: Side };

export type Booking = "none" | "yellow" | "red";

export const HIGHEST_NUMBER = 11;
/** The team's value must stay below this. */
export const LIMIT = 21;
/** For the side that has the better of each half, and for the other. */
export const GOAL_CARDS: Readonly<Record<Half, Readonly<Pair<number>>>> = { 1: [3, 2], 2: [2, 1] };

export function sameTactic(one: Tactic, other: Tactic): boolean {
  return one.approach === other.approach && one.style === other.style;
}

export function moveValue({ type, number }: Move, { approach, style }: Tactic): number {
  const size = approach === "offensive" ? number : HIGHEST_NUMBER + 1 - number;
  return (type === "placement") === (style === "teamplay") ? size : -size;
}

/** Which moves are undone. Of equal Numbers, the one played first goes. */
export function undoneMoves(moves: readonly Move[], effects: readonly Effect[]): boolean[] {
  const undone = moves.map(() => false);
  for (const effect of effects) {
    if (effect.kind !== "undo") continue;
    let target = -1;
    for (let index = 0; index < moves.length; index++) {
      const { type, number } = moves[index];
      const fits = !undone[index] && type === effect.type && number === (effect.number ?? number);
      if (fits && (target < 0 || number > moves[target].number)) target = index;
    }
    if (target >= 0) undone[target] = true;
  }
  return undone;
}

export function teamValue(moves: readonly Move[], undone: readonly boolean[], tactic: Tactic): number {
  let sum = 0;
  for (let index = 0; index < moves.length; index++) if (!undone[index]) sum += moveValue(moves[index], tactic);
  return sum;
}

export function opponentsValue(half: Half, score: Readonly<Pair<number>>, effects: readonly Effect[]): number {
  const start = half === 1 ? 0 : 5 * Math.sign(score[AWAY] - score[HOME]);
  return effects.reduce((sum, effect) => (effect.kind === "opponents" ? sum + effect.by : sum), start);
}

export function passes(team: number, opponents: number): boolean {
  return opponents < team && team < LIMIT;
}

export function reckon({ half, score, tactic, moves, effects }: HalfPlayed): Reckoning {
  const undone = undoneMoves(moves, effects);
  const team = teamValue(moves, undone, tactic);
  const opponents = opponentsValue(half, score, effects);
  const passed = passes(team, opponents);
  const [more, fewer] = GOAL_CARDS[half];
  const goalCards: Pair<number> = passed ? [more, fewer] : [fewer, more];
  for (const effect of effects) if (effect.kind === "disallow" && goalCards[effect.side] > 0) goalCards[effect.side]--;
  return { undone, team, opponents, passed, goalCards };
}

/** The half's deck in reading order, from Whistle to Whistle. */
export function dealDeck(
  { moves, effects }: HalfPlayed,
  { goalCards }: Reckoning,
  shuffler: { shuffle(cards: FieldCard[]): void },
): FieldCard[] {
  const cards: FieldCard[] = moves.map((_, index) => ({ kind: "move", index }));
  for (let index = 0; index < effects.length; index++) cards.push({ kind: "derby", index });
  for (let goal = 0; goal < goalCards[HOME]; goal++) cards.push({ kind: "goal", side: HOME });
  for (let goal = 0; goal < goalCards[AWAY]; goal++) cards.push({ kind: "goal", side: AWAY });
  shuffler.shuffle(cards);
  return [{ kind: "whistle", closing: false }, ...cards, { kind: "whistle", closing: true }];
}

/** A second Yellow becomes a Red. */
export function book(before: Booking, shown: "yellow" | "red"): Booking {
  return before === "none" ? shown : "red";
}
