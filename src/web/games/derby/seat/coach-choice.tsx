import { type ReactNode, useState } from "react";
import { sameTactic, TACTICS, type Tactic } from "../../../../games/derby/field.ts";
import type { DerbyView } from "../../../../games/derby/types.ts";
import { tacticName } from "../../../../games/derby/words.ts";
import { Button } from "../../../ui/button.tsx";
import { Aim, TacticRow } from "../stage/chalkboard.tsx";
import { useChoiceKeys } from "./use-choice-keys.ts";

/** The chalkboard, with the chalk in the Coach's hand. */
export function CoachChoice({
  view,
  onChoose,
}: {
  readonly view: DerbyView;
  onChoose(tactic: Tactic): unknown;
}): ReactNode {
  const [chosen, setChosen] = useState(view.plan ?? TACTICS[0]);
  useChoiceKeys(TACTICS, setChosen, () => onChoose(chosen));
  const action = view.plan
    ? sameTactic(chosen, view.plan)
      ? "Keep the plan"
      : "Change the plan"
    : "Announce the plan";
  return (
    <section className="derby-chalkboard choosing" aria-label="The Coach's choice">
      <h2>
        <Aim view={view} />
      </h2>
      {TACTICS.map((tactic) => (
        <button
          key={tacticName(tactic)}
          type="button"
          aria-pressed={sameTactic(tactic, chosen)}
          onClick={() => setChosen(tactic)}
        >
          <TacticRow view={view} tactic={tactic} />
        </button>
      ))}
      <Button look="primary" onClick={() => onChoose(chosen)}>
        {action} <kbd>Enter</kbd>
      </Button>
    </section>
  );
}
