import type { ReactNode } from "react";
import { AWAY, HOME } from "../../../core/table.ts";
import { PINCH_HIT_ONLY, READY } from "../../../games/baseball/state.ts";
import { TeamName } from "../../ui/crest.tsx";
import { Tabs } from "../../ui/tabs.tsx";
import type { Now } from "./names.ts";
import { Deck } from "./team-cards.tsx";

/** The card of everyone who is in the game or could still come in. */
export function Benches({ kit, view }: Now): ReactNode {
  const tabs = ([AWAY, HOME] as const).map((side) => {
    const team = kit.teams[side];
    const { order, field, status } = view.dugouts[side];
    const playing = [...new Set([...order, ...field])].filter((player) => player >= 0);
    const body = (
      <div className="stack">
        <h2>
          <TeamName team={team} />
        </h2>
        <Deck team={team} players={playing.map((player) => team.players[player])} />
        <h2>Bench and bullpen</h2>
        <Deck
          team={team}
          players={team.players.filter((_, player) => status[player] === READY || status[player] === PINCH_HIT_ONLY)}
        />
        {team.real?.notice && <p className="faint small">{team.real.notice}</p>}
      </div>
    );
    return { title: side === HOME ? "Home" : "Visitors", body };
  });
  return <Tabs label="Teams" tabs={tabs} />;
}
