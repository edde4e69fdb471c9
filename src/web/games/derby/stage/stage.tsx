import type { ReactNode } from "react";
import type { DerbyKit, DerbyView } from "../../../../games/derby/types.ts";
import { clockOf } from "../../../../games/derby/words.ts";
import { Scoreboard } from "../../../ui/scoreboard.tsx";
import { turnedFace } from "../cards/faces.ts";
import { Honours } from "./honours.tsx";
import { LockerRoom } from "./locker-room.tsx";
import { Bookings } from "./shirt.tsx";
import { Stadium } from "./stadium.tsx";

interface StageProps {
  readonly kit: DerbyKit;
  readonly view: DerbyView;
  readonly caption?: string;
  /** The seats that have a question to answer. */
  readonly asked?: readonly number[];
  readonly turning?: boolean;
  /** Takes the chalkboard's place. */
  readonly tactics?: ReactNode;
  /** Shown with the honours. */
  readonly standing?: ReactNode;
}

export function DerbyScoreboard({ kit, view }: StageProps): ReactNode {
  return <Scoreboard teams={kit.teams} score={view.score} clock={clockOf(view)} />;
}

function Scene({ kit, view, caption, asked = [], turning = false, tactics, standing }: StageProps): ReactNode {
  if (view.phase === "field" || turning)
    return (
      <Stadium
        colours={kit.teams.map(({ colours }) => colours)}
        faces={view.turned.map((card) => turnedFace(kit, view.half, card))}
        turning={turning}
        caption={caption}
      >
        <Bookings
          booked={kit.footballers.map(({ name, number }, player) => [`${name} (${number})`, view.bookings[player]])}
        />
      </Stadium>
    );
  if (view.phase === "lockerRoom") return <LockerRoom kit={kit} view={view} asked={asked} tactics={tactics} />;
  return (
    <Honours kit={kit} view={view}>
      {standing}
    </Honours>
  );
}

/** What everyone may see. */
export function Stage(props: StageProps): ReactNode {
  return (
    <div className="derby-stage">
      <Scene {...props} />
    </div>
  );
}
