import { type ComponentProps, type ReactNode, useMemo, useState } from "react";
import type { Side } from "../../../core/table.ts";
import { tacticsFor } from "../../../games/baseball/calls.ts";
import type { Answer } from "../../../games/baseball/questions.ts";
import { nameOf } from "../../../games/baseball/rules/roster.ts";
import type { Baseball } from "../../../games/baseball/state.ts";
import { vacancyText } from "../../../games/baseball/words/prompt.ts";
import type { Board } from "../../table/board.ts";
import { Button } from "../../ui/button.tsx";
import { Crest } from "../../ui/crest.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Changes, Reserves } from "./changes.tsx";
import { LineUpEditor } from "./line-up-editor.tsx";
import { sceneOf } from "./names.ts";
import { Worth } from "./worth.tsx";

const OPENS = { "line-up": "Line-up and roster", offence: "Pinch hit or run", defence: "Bullpen and bench" };

export function Decision({
  open,
  view,
  kit,
  answer,
  children,
}: ComponentProps<NonNullable<Board<Baseball>["Decision"]>>): ReactNode {
  const { question, id } = open;
  const side = open.seat as Side;
  const scene = useMemo(() => sceneOf({ view, kit }), [view, kit]);
  // A dialog belongs to the offer that it was opened for.
  const [openedFor, setOpenedFor] = useState<string>();
  const give = (given: Answer): unknown => answer(id, given).then((taken) => taken && setOpenedFor(undefined));
  if (question.kind === "choice" || question.kind === "victim") return children;
  if (question.kind === "vacancy") {
    const pick = (player: number): unknown => give({ kind: "pick", player });
    return (
      <fieldset className="question">
        <legend>{vacancyText(scene, question)}</legend>
        <div className="stack bb-vacancy">
          {question.mayStay && (
            <Button onClick={() => pick(question.player)}>{nameOf(scene, side, question.player)} stays in</Button>
          )}
          <Reserves {...{ scene, side }} leaves={question.player} players={question.candidates} onPick={pick} />
        </div>
      </fieldset>
    );
  }
  const team = kit.teams[side];
  return (
    <fieldset className="row bb-calls">
      <legend className="visually-hidden">{team.name}</legend>
      <Button small onClick={() => setOpenedFor(id)}>
        <Crest team={team} /> {OPENS[question.kind]}
      </Button>
      {question.kind !== "line-up" &&
        tacticsFor(scene, side).map(({ label, call }) => (
          <Button key={label} small onClick={() => give(call)}>
            {label} <Worth {...{ scene, side, call }} />
          </Button>
        ))}
      {openedFor === id && (
        <Dialog title={team.name} wide onClose={() => setOpenedFor(undefined)}>
          {question.kind === "line-up" ? (
            <LineUpEditor {...{ scene, side }} onDone={(lineUp) => give({ kind: "line-up", lineUp })} />
          ) : (
            <Changes {...{ scene, side }} onCall={give} />
          )}
        </Dialog>
      )}
    </fieldset>
  );
}
