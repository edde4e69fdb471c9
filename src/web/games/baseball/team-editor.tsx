import { type ReactNode, useState } from "react";
import { signed } from "../../../core/wording.ts";
import { playerFromLine } from "../../../games/baseball/fitting/player.ts";
import { MOST_PLAYERS } from "../../../games/baseball/read-team.ts";
import type { Baseball } from "../../../games/baseball/state.ts";
import type { Player } from "../../../games/baseball/team.ts";
import type { TeamEditorProps } from "../../table/board.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Check, NumberField, SelectField, TextField } from "../../ui/fields.tsx";
import { Scroll } from "../../ui/page.tsx";
import { battingSummary, pitchingSummary } from "./names.ts";
import { AN_EVERYDAY_PLAYER, PlayerEditor } from "./player-editor.tsx";

const PARK_PAIRS = Array.from({ length: 73 }, (_, at) => ({
  value: at - 36,
  label: at === 36 ? "Neutral" : signed(at - 36),
}));

function Club({ team, onChange }: TeamEditorProps<Baseball>): ReactNode {
  const { park } = team;
  return (
    <div className="card row fields">
      <TextField
        label="Letters"
        size={4}
        maxLength={4}
        value={team.code}
        onChange={(code) => onChange({ ...team, code })}
      />
      <NumberField label="Year" value={team.year} onChange={(year) => onChange({ ...team, year })} />
      <TextField
        label="Ballpark"
        maxLength={120}
        value={park.name}
        onChange={(name) => onChange({ ...team, park: { ...park, name } })}
      />
      <SelectField
        label="Hits there"
        choices={PARK_PAIRS}
        value={park.contact}
        onChange={(contact) => onChange({ ...team, park: { ...park, contact } })}
      />
      <SelectField
        label="Power there"
        choices={PARK_PAIRS}
        value={park.power}
        onChange={(power) => onChange({ ...team, park: { ...park, power } })}
      />
      <Check label="Dome" value={park.dome} onChange={(dome) => onChange({ ...team, park: { ...park, dome } })} />
      <Check
        label="Designated hitter"
        value={team.designatedHitter}
        onChange={(designatedHitter) => onChange({ ...team, designatedHitter })}
      />
    </div>
  );
}

export function TeamEditor({ team, onChange }: TeamEditorProps<Baseball>): ReactNode {
  const { players } = team;
  const [editing, setEditing] = useState<{ at: number; player: Player }>();
  const add = (): void =>
    setEditing({
      at: players.length,
      player: playerFromLine({ name: "New player", real: AN_EVERYDAY_PLAYER }, team.real),
    });
  const keep = (at: number, player: Player): void => {
    onChange({ ...team, players: players.toSpliced(at, 1, player) });
    setEditing(undefined);
  };
  return (
    <>
      <Club {...{ team, onChange }} />
      <div className="card stack">
        <div className="row spread">
          <h2>{players.length} players</h2>
          <Button icon="add" disabled={players.length >= MOST_PLAYERS} onClick={add}>
            Add a player
          </Button>
        </div>
        <Scroll label="Players">
          <table className="data bb-squad">
            <thead>
              <tr>
                {["Player", "Plays", "Season"].map((heading) => (
                  <th key={heading} className="text">
                    {heading}
                  </th>
                ))}
                <th>Remove</th>
              </tr>
            </thead>
            <tbody>
              {players.map((player, at) => (
                <tr key={at}>
                  <th scope="row">
                    <Button small onClick={() => setEditing({ at, player })}>
                      {player.name}
                    </Button>
                  </th>
                  <td className="text">{Object.keys(player.fielding).join(", ")}</td>
                  <td className="text">{player.pitching ? pitchingSummary(player) : battingSummary(player)}</td>
                  <td>
                    <IconButton
                      icon="bin"
                      label={`Remove ${player.name}`}
                      onClick={() => onChange({ ...team, players: players.toSpliced(at, 1) })}
                    />
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        </Scroll>
      </div>
      {editing && (
        <Dialog title="A card from a stat line" wide onClose={() => setEditing(undefined)}>
          <PlayerEditor team={team} player={editing.player} onDone={(player) => keep(editing.at, player)} />
        </Dialog>
      )}
    </>
  );
}
