import { type ReactNode, useState } from "react";
import { listed } from "../../../../core/wording.ts";
import { ACTION_CARDS } from "../../../../games/derby/action-cards.ts";
import { knownOpponents, lastToPlay, runningValue } from "../../../../games/derby/common.ts";
import { passes } from "../../../../games/derby/field.ts";
import type { DerbyKit, DerbyView } from "../../../../games/derby/types.ts";
import { figure, tacticName } from "../../../../games/derby/words.ts";
import { Button } from "../../../ui/button.tsx";
import { Card } from "../cards/card.tsx";
import { actionFace } from "../cards/faces.ts";
import { Aim } from "../stage/chalkboard.tsx";
import { Shirt } from "../stage/shirt.tsx";
import { useChoiceKeys } from "./use-choice-keys.ts";

interface HandProps {
  readonly kit: DerbyKit;
  /** The footballer's own. */
  readonly view: DerbyView;
  readonly player: number;
  /** Present while it is this footballer's turn. */
  readonly onPlay?: (card: number) => unknown;
  /** A face-down card has been given, and waits for the other two. */
  readonly sealed?: boolean;
}

function Outcome({ view, card }: { readonly view: DerbyView; readonly card: number }): ReactNode {
  if (!view.plan) return null;
  const value = runningValue(view, view.plan, ACTION_CARDS[card]);
  return (
    <span className="derby-outcome" data-passing={passes(value, knownOpponents(view)) || undefined}>
      Plan to <b>{figure(value)}</b>
    </span>
  );
}

function Choosing({ view, player, onPlay }: HandProps): ReactNode {
  const { cards = [], star } = view.hand ?? {};
  const [touched, setTouched] = useState<number>();
  const chosen = cards.find((card) => card === touched || cards.length === 1);
  const play = onPlay && chosen !== undefined ? () => onPlay(chosen) : undefined;
  useChoiceKeys(cards, setTouched, play);
  const way = lastToPlay(view).includes(player) ? "face down" : "face up";
  return (
    <>
      <div className="derby-cards">
        {cards.map((card) => (
          <button key={card} type="button" aria-pressed={card === chosen} onClick={() => setTouched(card)}>
            <Card face={actionFace(card)} star={card === star} />
            <Outcome view={view} card={card} />
          </button>
        ))}
      </div>
      <p className="derby-prompt">
        {chosen === undefined
          ? "Play your ★ star and, if the team passes the test, its Number is yours as glory."
          : way === "face up"
            ? ACTION_CARDS[chosen].prompt
            : "Only its type will show. Promise what you like."}
      </p>
      <Button look="primary" disabled={!play} onClick={play}>
        {play ? `Play it ${way}` : `${onPlay ? "Choose a card to" : "You will"} play ${way}`} {play && <kbd>Enter</kbd>}
      </Button>
    </>
  );
}

function Played({ view: { played, faceUp, hand } }: HandProps): ReactNode {
  if (!played) return <p className="derby-prompt">Your card is down. Keep a straight face.</p>;
  const open = faceUp.some(({ card }) => card === played.card);
  return (
    <div className="derby-played">
      <Card face={actionFace(played.card)} star={played.star} />
      <div className="stack">
        <p className="derby-prompt">{open ? ACTION_CARDS[played.card].prompt : "Face down. Keep a straight face."}</p>
        {hand && hand.cards.length > 0 && (
          <p className="small">You still hold {listed(hand.cards.map((card) => ACTION_CARDS[card].name))}.</p>
        )}
      </div>
    </div>
  );
}

/** A footballer's private cards. */
export function Hand(props: HandProps): ReactNode {
  const { kit, view, player, onPlay, sealed } = props;
  const { name, number } = kit.footballers[player];
  return (
    <section className="derby-hand" aria-label="Your hand" data-turn={onPlay && true}>
      <header>
        <Shirt colours={kit.teams[0].colours} number={number} />
        <h2 className="clipped">{name}</h2>
        <span role="status">{onPlay && <mark>Your turn</mark>}</span>
      </header>
      <p>
        {view.plan && <b>{tacticName(view.plan)}. </b>}
        <Aim view={view} />.
      </p>
      {view.played || sealed ? <Played {...props} /> : <Choosing {...props} />}
    </section>
  );
}
