import type { ReactNode } from "react";
import { ACTION_CARDS } from "../../../../games/derby/action-cards.ts";
import { DERBY_CARDS } from "../../../../games/derby/derby-cards.ts";
import { Card } from "./card.tsx";
import { actionFace, derbyFace } from "./faces.ts";
import "./gallery.css";

const DECKS = [
  { title: "The Action deck", cards: ACTION_CARDS, faceOf: actionFace },
  { title: "The Derby deck", cards: DERBY_CARDS, faceOf: derbyFace },
];

export function Gallery(): ReactNode {
  return DECKS.map(({ title, cards, faceOf }) => (
    <section key={title} className="stack">
      <h2>{title}</h2>
      <div className="derby-gallery">
        {cards.map(({ prompt }, card) => (
          <figure key={prompt}>
            <Card face={faceOf(card)} />
            <figcaption className="small">{prompt}</figcaption>
          </figure>
        ))}
      </div>
    </section>
  ));
}
