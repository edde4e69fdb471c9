import type { ReactNode } from "react";
import type { DerbyTypes, Footballer } from "../../../games/derby/types.ts";
import type { TeamEditorProps } from "../../table/board.ts";
import { NumberField, TextField } from "../../ui/fields.tsx";

export function TeamEditor({ team, onChange }: TeamEditorProps<DerbyTypes>): ReactNode {
  const change = (index: number, changes: Partial<Footballer>): void =>
    onChange({ ...team, players: team.players.with(index, { ...team.players[index], ...changes }) });
  return (
    <div className="stack">
      <p className="faint">A side of six is the first six. People who take a seat play under their own names.</p>
      <div className="columns" style={{ "--column": "17rem" }}>
        <TextField label="Coach" value={team.coach} onChange={(coach) => onChange({ ...team, coach })} />
        {team.players.map(({ name, number }, index) => (
          <div key={index} className="row" style={{ flexWrap: "nowrap" }}>
            <TextField
              label={`Footballer ${index + 1}`}
              value={name}
              onChange={(typed) => change(index, { name: typed })}
            />
            <NumberField
              label="Number"
              min={1}
              max={11}
              value={number}
              onChange={(typed) => change(index, { number: typed })}
            />
          </div>
        ))}
      </div>
    </div>
  );
}
