/** The Commentator's table for the original game: what was played is typed in, and our Field rules do the rest. */
import { AWAY, HOME, type Pair } from "../../core/table.ts";
import {
  type Booking,
  book,
  type Effect,
  type FieldCard,
  type Half,
  type HalfPlayed,
  type Move,
  reckon,
  TACTICS,
  type Tactic,
} from "./field.ts";

export interface DerbyEntry {
  readonly name: string;
  readonly effect: Effect;
  /** Who is booked, on a Yellow or a Red. */
  readonly number: number;
}

export interface HalfSheet {
  readonly tactic: Tactic;
  readonly moves: readonly Move[];
  readonly derby: readonly DerbyEntry[];
}

export interface Sheet {
  readonly half: Half;
  readonly halves: Readonly<Record<Half, HalfSheet>>;
  /** Typed in place of what the first half's cards give. */
  readonly halfTime?: Readonly<Pair<number>>;
  /** The present half's deck, while it is being read. */
  readonly reading?: { readonly deck: readonly FieldCard[]; readonly turned: number };
}

const BLANK_HALF: HalfSheet = { tactic: TACTICS[0], moves: [], derby: [] };
export const BLANK_SHEET: Sheet = { half: 1, halves: { 1: BLANK_HALF, 2: BLANK_HALF } };

export function halfPlayed(sheet: Sheet, half: Half = sheet.half): HalfPlayed {
  const { tactic, moves, derby } = sheet.halves[half];
  const score: Readonly<Pair<number>> = half === 1 ? [0, 0] : (sheet.halfTime ?? closingScore(halfPlayed(sheet, 1)));
  return { half, score, tactic, moves, effects: derby.map(({ effect }) => effect) };
}

export function closingScore(played: HalfPlayed): Pair<number> {
  const { goalCards } = reckon(played);
  const score: Pair<number> = [played.score[HOME] + goalCards[HOME], played.score[AWAY] + goalCards[AWAY]];
  for (const effect of played.effects) if (effect.kind === "goal") score[effect.side]++;
  return score;
}

/** The score once these cards of the half's deck have been read. */
export function scoreAfter(played: HalfPlayed, read: readonly FieldCard[]): Pair<number> {
  const score: Pair<number> = [...played.score];
  for (const card of read) {
    const says = card.kind === "derby" ? played.effects[card.index] : card;
    if (says.kind === "goal") score[says.side]++;
  }
  return score;
}

/** By Number, with the first half's and those among the cards `read`, or else all, of the present half. */
export function bookingsOf({ half, halves }: Sheet, read?: readonly FieldCard[]): Map<number, Booking> {
  const { derby } = halves[half];
  const present = read?.flatMap((card) => (card.kind === "derby" ? [derby[card.index]] : [])) ?? derby;
  const bookings = new Map<number, Booking>();
  for (const { effect, number } of half === 1 ? present : [...halves[1].derby, ...present])
    if (effect.kind === "yellow" || effect.kind === "red")
      bookings.set(number, book(bookings.get(number) ?? "none", effect.kind));
  return bookings;
}
