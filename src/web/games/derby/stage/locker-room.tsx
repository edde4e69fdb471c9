import type { ReactNode } from "react";
import { lastToPlay } from "../../../../games/derby/common.ts";
import { type DerbyKit, type DerbyView, seatOf } from "../../../../games/derby/types.ts";
import { Card, CardBack } from "../cards/card.tsx";
import { actionFace, derbyFace } from "../cards/faces.ts";
import { Chalkboard } from "./chalkboard.tsx";
import { BookingMark, Shirt } from "./shirt.tsx";
import { Spotlight } from "./spotlight.tsx";
import "./locker-room.css";

interface LockerRoomProps {
  readonly kit: DerbyKit;
  readonly view: DerbyView;
  /** The seats that have a question to answer. */
  readonly asked: readonly number[];
  readonly tactics?: ReactNode;
}

function Bench({ view, player, asked }: Omit<LockerRoomProps, "kit"> & { readonly player: number }): ReactNode {
  const up = view.faceUp.find((play) => play.player === player);
  if (up) return <Card face={actionFace(up.card)} />;
  const down = view.faceDown.find((play) => play.player === player);
  if (down) return <CardBack suit={down.type} />;
  const last = lastToPlay(view);
  if (asked.includes(seatOf(player))) return <span className="derby-slot">Choosing…</span>;
  if (!last.includes(player)) return <span className="derby-slot">Face up</span>;
  const sealed = last.some((other) => asked.includes(seatOf(other)));
  return sealed ? <CardBack /> : <span className="derby-slot">Face down</span>;
}

export function LockerRoom({ kit, view, asked, tactics }: LockerRoomProps): ReactNode {
  return (
    <div className="derby-locker-room" style={{ "--lockers": view.order.length }}>
      <Spotlight kit={kit} view={view} asked={asked} />
      {tactics || <Chalkboard view={view} />}
      {view.omen && (
        <div className="derby-omens">
          <Card face={derbyFace(view.omen.card)} />
          <CardBack suit="derby" />
        </div>
      )}
      <ol className="derby-lockers plain-list" aria-label="Footballers, in their order of play">
        {view.order.map((player) => (
          <li key={player} data-asked={asked.includes(seatOf(player)) || undefined}>
            <span className="derby-nameplate">
              <Shirt colours={kit.teams[0].colours} number={kit.footballers[player].number} />
              <span className="clipped">{kit.footballers[player].name}</span>
              <BookingMark booking={view.bookings[player]} />
            </span>
            <Bench view={view} player={player} asked={asked} />
          </li>
        ))}
      </ol>
    </div>
  );
}
