import { type ReactNode, useState } from "react";
import type { Side } from "../../../core/table.ts";
import { pushAdvice } from "../../../games/soccer/odds/odds.ts";
import type { SoccerTypes } from "../../../games/soccer/types.ts";
import type { Moment } from "../../table/board.ts";
import { Button } from "../../ui/button.tsx";
import { Crest } from "../../ui/crest.tsx";

export function PushOffer({
  setup,
  kit,
  view,
  occasion,
  side,
  onPush,
}: Moment<SoccerTypes> & { readonly side: Side; onPush(): unknown }): ReactNode {
  const [advised, setAdvised] = useState(false);
  const team = setup.teams[side];
  return (
    <div className="row small">
      <Button
        small
        title="Throw everyone forward until the next goal: more shots for you, and better ones for them"
        onClick={onPush}
      >
        <Crest team={team} /> PUSH<span className="visually-hidden"> with {team.name}</span>
      </Button>
      <Button look="quiet" small aria-pressed={advised} onClick={() => setAdvised(!advised)}>
        Should I?
      </Button>
      <span role="status">{advised && pushAdvice(kit, view, occasion, side).text}</span>
    </div>
  );
}
