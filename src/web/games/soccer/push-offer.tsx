import type { ReactNode } from "react";
import type { Side } from "../../../core/table.ts";
import type { SoccerTypes } from "../../../games/soccer/types.ts";
import type { Moment } from "../../table/board.ts";
import { Button } from "../../ui/button.tsx";
import { Crest } from "../../ui/crest.tsx";

export function PushOffer({
  setup,
  side,
  onPush,
}: Moment<SoccerTypes> & { readonly side: Side; onPush(): unknown }): ReactNode {
  return (
    <Button small onClick={onPush}>
      <Crest team={setup.teams[side]} /> PUSH
    </Button>
  );
}
