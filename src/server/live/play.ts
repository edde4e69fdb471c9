import type { Change } from "../../core/live/saved-match.ts";
import { keyFrom, Random } from "../../core/random.ts";
import type { Seat } from "../../core/table.ts";
import type { KeptMatch } from "../../store/kept-match.ts";
import { playerIn, throwersFor } from "../../store/sitting.ts";
import { Denial } from "../refusals.ts";
import type { Deed, MoveOf } from "./deed.ts";
import { paceOf } from "./pace.ts";

/** A person's move, after which a request to undo or redo no longer fits. */
export function played({ sitting, version }: KeptMatch, change: Change | undefined): Deed {
  if (change) {
    const { petition } = sitting;
    const lasting = petition && !petition.declined && (petition.wish === "ownDice" || petition.wish === "finish");
    sitting.moved = version + 1;
    if (change.result || !lasting) sitting.petition = undefined;
  }
  return { change };
}

export function mayThrow({ sitting, host }: KeptMatch, visitor: string, seat: Seat): boolean {
  return throwersFor(sitting, seat, host).includes(visitor);
}

/** Whether the visitor rolls real dice. */
export function typesDice({ sitting, host }: KeptMatch, visitor: string): boolean {
  return visitor === host ? sitting.ownDice : sitting.chairs.some((chair) => chair.holder === visitor && chair.ownDice);
}

export function roll(kept: KeptMatch, visitor: string, { id, faces, until }: MoveOf<"roll">): Deed | undefined {
  const { game, live, sitting } = kept;
  const awaited = kept.waiting.roll;
  if (awaited?.id !== id) return undefined;
  const chair = sitting.chairs[awaited.seat];
  if (!mayThrow(kept, visitor, awaited.seat)) throw new Denial(403, "These dice are not yours to throw.");
  if (faces && visitor !== kept.host && !typesDice(kept, visitor))
    throw new Denial(403, "Typed dice need the host's consent.");
  if (faces && (playerIn(chair) ?? visitor) !== visitor)
    throw new Denial(403, "Another player's dice cannot be typed: let the table throw them.");
  const change = live.roll(id, {
    rollsFor: (seat) => mayThrow(kept, visitor, seat),
    faces,
    until: faces ? "roll" : until,
    ...paceOf(game, sitting.chairs),
  });
  if (faces?.length) chair.typed = (chair.typed ?? 0) + 1;
  return played(kept, change);
}

export function answer(kept: KeptMatch, visitor: string, move: MoveOf<"answer">): Deed | undefined {
  const { game, live, sitting } = kept;
  const open = kept.waiting.questions.find(({ id }) => id === move.id);
  if (!open) return undefined;
  if (playerIn(sitting.chairs[open.seat]) !== visitor) throw new Denial(403, "That is another seat's decision.");
  return played(kept, live.answer(move.id, move.answer, paceOf(game, sitting.chairs)));
}

/** Makes one move for a player whose time has run out. */
export function timeOut(kept: KeptMatch): Deed | undefined {
  const { game, live, sitting, waiting } = kept;
  if (!sitting.deadline || sitting.deadline.at > Date.now()) return undefined;
  const pace = paceOf(game, sitting.chairs);
  if (waiting.roll) return played(kept, live.roll(waiting.roll.id, pace));
  const open = waiting.questions.find(({ optional, seat }) => !optional && playerIn(sitting.chairs[seat]));
  if (!open) return undefined;
  const chosen = game.bots.quick(live.state, open.seat, open.question, Random.of(keyFrom()));
  return played(kept, live.answer(open.id, chosen, pace));
}
