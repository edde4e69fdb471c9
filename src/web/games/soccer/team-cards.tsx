import type { ReactNode } from "react";
import { onPitch } from "../../../games/soccer/teams/line-up.ts";
import { type SoccerTeam, teamSheet } from "../../../games/soccer/teams/team.ts";
import { FittedCard } from "./fitted-card.tsx";
import { SquadTable } from "./team-sheets.tsx";

const FIGURES = [
  ["Starts", "starts"],
  ["Goals", "goals"],
  ["Assists", "assists"],
  ["Defending", "defending"],
  ["Share", "share"],
] as const;

export function TeamCards({ team }: { readonly team: SoccerTeam }): ReactNode {
  const { players, record, strength } = team;
  const lineUp = teamSheet(team);
  const reserves = [...players.keys()].filter((player) => ![...onPitch(lineUp), ...lineUp.bench].includes(player));
  const known = FIGURES.filter(([, key]) => players.some((player) => player[key]));
  return (
    <>
      <p>
        Won {record.won}, drew {record.drawn}, lost {record.lost}:{" "}
        <strong>{3 * record.won + record.drawn} points</strong>.
        {strength !== undefined && ` Ranked by a cup strength of ${strength}.`}
      </p>
      <FittedCard team={team} />
      <SquadTable
        team={team}
        lineUp={lineUp}
        others={[
          ...lineUp.bench.map((player) => [player, "Bench"] as const),
          ...reserves.map((player) => [player, "Reserve"] as const),
        ]}
        columns={known.map(([title, key]) => ({ title, of: (player) => players[player][key] }))}
      />
    </>
  );
}
