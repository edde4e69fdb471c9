import { ACTION_CARDS } from "../../../../games/derby/action-cards.ts";
import type { Move } from "../../../../games/derby/field.ts";
import type { DerbyEntry } from "../../../../games/derby/sheet.ts";
import { actionFace, effectFace, type Face } from "../cards/faces.ts";

/** A typed-in move borrows the picture from one of our own of that type and Number. */
export function moveFace({ type, number }: Move): Face {
  const like = ACTION_CARDS.findIndex((card) => card.type === type && card.number === number);
  return { ...actionFace(like), name: `Number ${number}` };
}

export function entryFace({ name, effect, number }: DerbyEntry): Face {
  const face = effectFace(name.trim() || "Derby card", effect);
  if (effect.kind === "roles") return { ...face, note: "Affects Field roles" };
  return effect.kind === "yellow" || effect.kind === "red"
    ? { ...face, note: `${face.note} for Number ${number}` }
    : face;
}
