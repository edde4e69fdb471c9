import { type ReactNode, useState } from "react";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { RuleFields } from "../ui/fields.tsx";
import type { Board, ScreenProps } from "./board.ts";

/** Lets a person settle in advance the questions that they would rather not be asked. */
export function StandingAnswers({
  board,
  live: { seats, send },
}: {
  readonly board: Board;
  readonly live: ScreenProps;
}): ReactNode {
  const [open, setOpen] = useState(false);
  const options = board.game.standing?.options;
  if (!options || !seats.some(({ mine }) => mine)) return null;
  return (
    <>
      <Button look="quiet" small icon="tick" onClick={() => setOpen(true)}>
        <span>Standing answers</span>
      </Button>
      {open && (
        <Dialog title="Standing answers" onClose={() => setOpen(false)}>
          <p className="faint">The table gives these answers for you, even while you are away.</p>
          {seats.map(
            ({ mine, name, standing = {} }, seat) =>
              mine && (
                <section key={seat} className="stack">
                  <h3>{name}</h3>
                  <RuleFields
                    options={options}
                    value={standing}
                    onChange={(chosen) => send({ kind: "standing", seat, chosen })}
                  />
                </section>
              ),
          )}
        </Dialog>
      )}
    </>
  );
}
