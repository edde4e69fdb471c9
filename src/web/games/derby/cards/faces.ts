import { HOME, type Side } from "../../../../core/table.ts";
import { listed } from "../../../../core/wording.ts";
import { ACTION_CARDS } from "../../../../games/derby/action-cards.ts";
import { DERBY_CARDS } from "../../../../games/derby/derby-cards.ts";
import type { Effect, Half, MoveType } from "../../../../games/derby/field.ts";
import type { DerbyKit, Turned } from "../../../../games/derby/types.ts";
import { effectText, MOVE_NAMES, whistleName } from "../../../../games/derby/words.ts";
import type { Drawing } from "./art.tsx";
import { ACTION_DRAWINGS, DERBY_DRAWINGS, LINE_DRAWINGS } from "./drawings.ts";

export type Suit = MoveType | "derby" | "yellow" | "red" | "scored" | "conceded" | "whistle";

/** What is printed on a card, and what has been done to it. */
export interface Face {
  readonly suit: Suit;
  readonly kind: string;
  readonly number?: number;
  readonly name: string;
  readonly drawing: Drawing;
  /** In italics at the foot: an effect, or whose card it is. */
  readonly note?: string;
  readonly undone?: boolean;
}

export function actionFace(card: number): Face {
  const { type, number, name } = ACTION_CARDS[card];
  return { suit: type, kind: MOVE_NAMES[type], number, name, drawing: ACTION_DRAWINGS[card] };
}

export function effectFace(name: string, effect: Effect): Face {
  const note = effectText(effect);
  if (effect.kind === "goal") return { ...goalFace(effect.side), kind: "Derby goal", name, note };
  if (effect.kind === "yellow" || effect.kind === "red")
    return { suit: effect.kind, kind: "Derby", name, note, drawing: LINE_DRAWINGS.booking };
  return { suit: "derby", kind: "Derby", name, note, drawing: LINE_DRAWINGS.derby };
}

export function derbyFace(card: number): Face {
  const { name, effect } = DERBY_CARDS[card];
  return { ...effectFace(name, effect), drawing: DERBY_DRAWINGS[card] };
}

export function goalFace(side: Side): Face {
  const ours = side === HOME;
  const name = ours ? "Scored!" : "Conceded";
  return { suit: ours ? "scored" : "conceded", kind: "Goal", name, drawing: LINE_DRAWINGS.goal };
}

export function whistleFace(half: Half, closing: boolean): Face {
  return { suit: "whistle", kind: "Whistle", name: whistleName(half, closing), drawing: LINE_DRAWINGS.whistle };
}

/** A card as the Commentator turns it, credited to whoever it concerns. */
export function turnedFace({ teams }: DerbyKit, half: Half, card: Turned): Face {
  const name = (player: number, side: Side = HOME): string => teams[side].players[player].name;
  switch (card.kind) {
    case "whistle":
      return whistleFace(half, card.closing);
    case "move":
      return { ...actionFace(card.card), note: name(card.player), undone: card.undone };
    case "goal":
      return { ...goalFace(card.side), note: name(card.player, card.side) };
    case "derby": {
      const face = derbyFace(card.card);
      if (card.players.length === 0 || "side" in DERBY_CARDS[card.card].effect) return face;
      const who = card.players.map((player) => `${name(player)} (${teams[HOME].players[player].number})`);
      return { ...face, note: `${face.note}: ${listed(who)}` };
    }
  }
}
