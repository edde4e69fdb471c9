import type { ReactNode } from "react";
import { knownOpponents, valueRange } from "../../../../games/derby/common.ts";
import { LIMIT, passes, sameTactic, TACTICS, type Tactic } from "../../../../games/derby/field.ts";
import type { DerbyView } from "../../../../games/derby/types.ts";
import { figure, rangeText, tacticName } from "../../../../games/derby/words.ts";
import { Gauge } from "./gauge.tsx";

export function Aim({ view }: { readonly view: DerbyView }): ReactNode {
  return (
    <>
      Beat their <b>{figure(knownOpponents(view))}</b>, stay under <b>{LIMIT}</b>
    </>
  );
}

function meaning({ approach, style }: Tactic): string {
  const signs = style === "teamplay" ? "placements add, feats subtract" : "feats add, placements subtract";
  return `${approach === "offensive" ? "As numbered" : "12 less the Number"}; ${signs}`;
}

export function TacticRow({ view, tactic }: { readonly view: DerbyView; readonly tactic: Tactic }): ReactNode {
  const [least, most] = valueRange(view, tactic);
  const opponents = knownOpponents(view);
  const chosen = view.tactic ?? view.plan;
  const marked = chosen !== null && sameTactic(chosen, tactic);
  return (
    <span className="derby-tactic" data-marked={marked || undefined}>
      <strong>
        {tacticName(tactic)} {marked && <mark>{view.tactic ? "Locked" : "The plan"}</mark>}
      </strong>{" "}
      <b data-passing={(passes(least, opponents) && passes(most, opponents)) || undefined}>{rangeText(least, most)}</b>{" "}
      <small>{meaning(tactic)}</small>
      <Gauge opponents={opponents} least={least} most={most} />
    </span>
  );
}

/** What the team is worth so far, for each tactic. */
export function Chalkboard({ view }: { readonly view: DerbyView }): ReactNode {
  return (
    <section className="derby-chalkboard" aria-label="The team's value">
      <h2>
        <Aim view={view} />
      </h2>
      {TACTICS.map((tactic) => (
        <TacticRow key={tacticName(tactic)} view={view} tactic={tactic} />
      ))}
    </section>
  );
}
