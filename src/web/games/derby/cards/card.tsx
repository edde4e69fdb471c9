import type { ReactNode } from "react";
import type { MoveType } from "../../../../games/derby/field.ts";
import { MOVE_NAMES } from "../../../../games/derby/words.ts";
import { Art } from "./art.tsx";
import type { Face } from "./faces.ts";
import "./card.css";

/** Set `--card` for its width. */
export function Card({ face, star }: { readonly face: Face; readonly star?: boolean }): ReactNode {
  const { suit, kind, number, name, drawing, note, undone } = face;
  return (
    <span className="derby-card" data-suit={suit} data-undone={undone || undefined}>
      <span className="derby-card-top">
        <span>{kind}</span> {number && <b>{number}</b>}
      </span>
      <Art drawing={drawing} />
      <span className="derby-card-foot">
        <strong>{name}</strong> {note && <i>{note}</i>}
      </span>
      {undone && <span className="derby-stamp">Undone</span>}
      {star && (
        <span className="derby-star" role="img" aria-label="Your star">
          ★
        </span>
      )}
    </span>
  );
}

/** A face-down card shows at most its type. */
export function CardBack({ suit }: { readonly suit?: MoveType | "derby" }): ReactNode {
  return (
    <span className="derby-card back" data-suit={suit}>
      <span className="derby-seal" aria-hidden="true">
        {suit ? "?" : "D"}
      </span>
      {suit && <span>{suit === "derby" ? "Hidden Derby card" : MOVE_NAMES[suit]}</span>}
    </span>
  );
}

/** A card reduced to its colour and Number, for a list. */
export function Token({ face }: { readonly face: Face }): ReactNode {
  const label = [face.kind, face.number, face.name, face.undone && "undone"].filter(Boolean).join(", ");
  return (
    <span
      className="derby-token"
      data-suit={face.suit}
      data-undone={face.undone || undefined}
      role="img"
      aria-label={label}
      title={label}
    >
      {face.number ?? <Art drawing={face.drawing} />}
    </span>
  );
}
