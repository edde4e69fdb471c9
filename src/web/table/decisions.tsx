import type { ReactNode } from "react";
import { Button } from "../ui/button.tsx";
import { useKeys } from "../ui/use-keys.ts";
import type { Board, Moment } from "./board.ts";
import { TypedEntry } from "./typed-entry.tsx";

type Open = Moment["waiting"]["questions"][number];

/** A question as `Game.prompt` words it. The keys 1 to 9 answer one that must be answered. */
function PromptedDecision({
  board,
  moment,
  open,
}: {
  readonly board: Board;
  readonly moment: Moment;
  readonly open: Open;
}): ReactNode {
  const { text, choices, typed } = board.game.prompt(
    moment.kit,
    moment.seatViews?.[open.seat] ?? moment.view,
    open.question,
  );
  const answer = (chosen: unknown): unknown => moment.answer(open.id, chosen);
  const keyed = open.optional ? [] : choices.slice(0, 9);
  useKeys(Object.fromEntries(keyed.map((choice, index) => [index + 1, () => answer(choice.answer)])));
  const answers = (
    <div className="row">
      {choices.map((choice, index) => (
        <Button key={index} small={open.optional} onClick={() => answer(choice.answer)}>
          {choice.label} {index < keyed.length && <kbd>{index + 1}</kbd>}
        </Button>
      ))}
      {typed && choices.length === 0 && (
        <TypedEntry
          label={text}
          placeholder={typed.hint}
          action="Answer"
          onEnter={(given) => answer(typed.read(given))}
        />
      )}
    </div>
  );
  return open.optional ? (
    <details className="offer">
      <summary>{text}</summary>
      {answers}
    </details>
  ) : (
    <fieldset className="question">
      <legend>{text}</legend>
      {answers}
    </fieldset>
  );
}

export function Decisions({
  board,
  moment,
  optional,
}: {
  readonly board: Board;
  readonly moment: Moment;
  readonly optional: boolean;
}): ReactNode {
  const { Decision } = board;
  return moment.waiting.questions
    .filter((open) => open.optional === optional)
    .map((open, index, all) => {
      const prompted = <PromptedDecision board={board} moment={moment} open={open} />;
      // An offer's id changes at every roll; its place among the seat's offers does not, so an open dialog stays open.
      const key = `${open.seat}.${all.slice(0, index).filter(({ seat }) => seat === open.seat).length}`;
      return (
        <div key={key} className="decision">
          {Decision ? (
            <Decision {...moment} open={open}>
              {prompted}
            </Decision>
          ) : (
            prompted
          )}
        </div>
      );
    });
}
