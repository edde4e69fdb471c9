import { type ReactNode, useState } from "react";
import { lastToPlay } from "../../../../games/derby/common.ts";
import { COACH, type DerbyTypes, playerAt, seatOf } from "../../../../games/derby/types.ts";
import type { ScreenProps } from "../../../table/board.ts";
import { Button } from "../../../ui/button.tsx";
import { useKeys } from "../../../ui/use-keys.ts";
import { CardBack } from "../cards/card.tsx";
import { Hand } from "./hand.tsx";

function Cover({ name, onLift }: { readonly name: string | undefined; onLift(): void }): ReactNode {
  useKeys({ enter: name !== undefined && onLift });
  return (
    <section className="derby-hand cover" aria-label="Hands are covered">
      <div className="derby-fan">
        <CardBack />
        <CardBack />
        <CardBack />
      </div>
      <h2 aria-live="polite">{name ? `Pass to ${name}` : "Hands are covered"}</h2>
      <p>{name ? "Everyone else, eyes on the ceiling." : "Leave the screen where all can see it."}</p>
      {name && (
        <Button look="primary" onClick={onLift}>
          I am {name}: show my hand <kbd>Enter</kbd>
        </Button>
      )}
    </section>
  );
}

/** The hand of this device's footballer. Where others can see it, each hand stays covered until its owner has it. */
export function Hands({
  kit,
  seats,
  seatViews,
  waiting,
  answer,
  frame,
  asked,
}: ScreenProps<DerbyTypes> & { readonly asked: readonly number[] }): ReactNode {
  const [lifted, setLifted] = useState<string>();
  const mine = seats.flatMap(({ mine }, seat) => (mine ? [seat] : []));
  const open = waiting.questions.find(({ seat }) => seat !== COACH);
  // The host's device is the one that the whole party watches.
  const overlooked = mine.length > 1 || (frame.host && (frame.party?.people.length ?? 0) > 1);
  if (overlooked && (!open || lifted !== open.id))
    return <Cover name={open && kit.footballers[playerAt(open.seat)].name} onLift={() => setLifted(open?.id)} />;
  const seat = open?.seat ?? mine[0];
  const view = seatViews?.[seat];
  if (!view) return null;
  const last = lastToPlay(view).map(seatOf);
  return (
    <Hand
      key={seat}
      kit={kit}
      view={view}
      player={playerAt(seat)}
      onPlay={open && ((card) => answer(open.id, { card }))}
      sealed={!open && last.includes(seat) && last.some((other) => asked.includes(other))}
    />
  );
}
