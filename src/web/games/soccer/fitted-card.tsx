import type { ReactNode } from "react";
import { CARD_RULES, describeCard } from "../../../games/soccer/fitted/describe-card.ts";
import type { SoccerTeam } from "../../../games/soccer/teams/team.ts";
import { TeamName } from "../../ui/crest.tsx";

/** A team's card for the fitted edition, if it has one. */
export function FittedCard({ team }: { readonly team: SoccerTeam }): ReactNode {
  const card = describeCard(team);
  if (!card) return null;
  return (
    <div className="paper stack fitted-card">
      <table className="data">
        <caption>
          <TeamName team={team} /> <span className="tag">Fitted card</span>
        </caption>
        <tbody>
          {card.lines.map(({ key, label, number, use }) => (
            <tr key={key}>
              <th scope="row">{label}</th>
              <td className="ranks">{number > 0 ? `+${number}` : number}</td>
              <td className="text small">{use}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {card.shares.length > 0 && (
        <p className="small">
          <b>Shares:</b> {card.shares.map(({ name, share }) => `${name} ${share}`).join(", ")}.
        </p>
      )}
      <p className="faint small">
        {CARD_RULES.join(" ")} The card is fitted with hindsight to one season, and is no forecast.
      </p>
    </div>
  );
}
