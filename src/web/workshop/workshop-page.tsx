import { type ReactNode, useState } from "react";
import { Link, useSearchParams } from "wouter";
import type { Rules } from "../../core/rule-options.ts";
import { GAME_IDS, type GameId } from "../../games/registry.ts";
import { CATALOGUE } from "../games/catalogue.ts";
import type { Board } from "../table/board.ts";
import { RuleFields } from "../ui/fields.tsx";
import { Page } from "../ui/page.tsx";
import { HouseRulesBench } from "./house-rules-bench.tsx";
import { keepUsualRules, usualRules } from "./usual-rules.ts";

/** Every game's rule options, and its house rules where it has them. `?house=ID` opens a saved set. */
export function WorkshopPage({ id, board }: { readonly id: GameId; readonly board: Board }): ReactNode {
  const { game, Workshop } = board;
  const [search] = useSearchParams();
  const [rules, setRules] = useState(() => usualRules(game));
  const entry = search.get("house") ?? "";
  const keep = (chosen: Rules): void => {
    keepUsualRules(game, chosen);
    setRules(chosen);
  };
  return (
    <Page title={`${CATALOGUE[id].title} workshop`} parent={{ href: `/${id}`, label: CATALOGUE[id].title }} wide>
      <nav className="tab-list no-print" aria-label="Workshops">
        {GAME_IDS.map((each) => (
          <Link key={each} href={`/${each}/workshop`} className="tab" aria-current={each === id ? "page" : undefined}>
            {CATALOGUE[each].title}
          </Link>
        ))}
      </nav>
      <details className="card no-print" open={!Workshop}>
        <summary>Rule options</summary>
        <div className="stack">
          <p className="faint">New matches and seasons in this browser begin with these.</p>
          <RuleFields options={game.options} value={rules} onChange={keep} />
        </div>
      </details>
      {Workshop && <HouseRulesBench key={entry} {...{ game, entry, rules, Workshop }} />}
    </Page>
  );
}
