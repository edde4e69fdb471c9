import type { ReactNode } from "react";
import type { Team } from "../../../../core/game.ts";
import { Card, CardBack, Token } from "../cards/card.tsx";
import type { Face } from "../cards/faces.ts";
import "./stadium.css";

const CONFETTI = Array.from({ length: 48 }, (_, piece) => ({
  "--x": `${(piece * 37) % 100}%`,
  "--wait": `${((piece * 7) % 11) / 16}s`,
  "--spin": `${((piece * 53) % 900) - 450}deg`,
}));

export function Confetti(): ReactNode {
  return (
    <div className="derby-confetti" aria-hidden="true">
      {CONFETTI.map((style, piece) => (
        <span key={piece} style={style} />
      ))}
    </div>
  );
}

function Ground(): ReactNode {
  return (
    <div className="derby-ground" aria-hidden="true">
      <div className="derby-crowd" />
      <svg className="derby-pitch" viewBox="0 0 200 60" preserveAspectRatio="none" aria-hidden="true">
        {[0, 2, 4, 6, 8].map((stripe) => (
          <path key={stripe} className="mown" d={`M${20 + stripe * 16} 0h16L${(stripe + 1) * 28 - 40} 60h-28z`} />
        ))}
        <path d="M-34 60L21 3h158l55 57M100 3v57M74 27a26 11 0 1 0 52 0a26 11 0 1 0-52 0M11 13h26L12 48h-36M189 13h-26l25 35h36" />
      </svg>
    </div>
  );
}

interface StadiumProps {
  readonly colours: readonly Team["colours"][];
  /** The cards turned so far this half. */
  readonly faces: readonly Face[];
  /** The next card is in the Commentator's hand. */
  readonly turning: boolean;
  readonly caption: ReactNode;
  readonly children?: ReactNode;
}

/** The Field: one card at a time under the floodlights. */
export function Stadium({ colours: [ours, theirs], faces, turning, caption, children }: StadiumProps): ReactNode {
  const face = turning ? undefined : faces.at(-1);
  const shout = face?.suit === "scored" ? "Goal!" : face?.suit === "conceded" ? "Oh no" : undefined;
  return (
    <div
      className="derby-stadium"
      data-showing={face?.suit}
      style={{ "--ours": ours[0], "--trim": ours[1], "--theirs": theirs[0] }}
    >
      <Ground />
      {face?.suit === "scored" && <Confetti key={faces.length} />}
      <div className="derby-reading">
        <div key={face ? faces.length : "back"} className={turning ? "derby-turned turning" : "derby-turned"}>
          {face ? <Card face={face} /> : <CardBack />}
        </div>
        <div className="derby-call" aria-live="polite">
          {shout && (
            <p key={faces.length} className="derby-shout" aria-hidden="true">
              {shout}
            </p>
          )}
          {!turning && <p key={`call ${faces.length}`}>{caption}</p>}
        </div>
      </div>
      <div className="derby-touchline">
        <div className="derby-trail">
          {faces.map((turned, index) => (
            <Token key={index} face={turned} />
          ))}
        </div>
        {children}
      </div>
    </div>
  );
}
