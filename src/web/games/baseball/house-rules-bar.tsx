import { type ReactNode, useState } from "react";
import type { Rules } from "../../../core/rule-options.ts";
import { type HouseRules, OPTIONS, readHouseRules } from "../../../games/baseball/options.ts";
import type { ShelfEntry } from "../../../server/protocol.ts";
import { startMatch } from "../../table/start-match.ts";
import { api, useApi } from "../../ui/api.ts";
import { Button } from "../../ui/button.tsx";
import { downloadJson } from "../../ui/download.ts";
import { RuleFields, SelectField, TextField } from "../../ui/fields.tsx";
import { FileDrop } from "../../ui/file-drop.tsx";
import { removeWithUndo } from "../../ui/remove.ts";
import { attempt, toast } from "../../ui/toast.tsx";

const SHELF = "/api/games/baseball/house-rules";

/** A set of house rules is known by its name: saving under a new one keeps the old. */
export function HouseRulesBar({
  house,
  onChange,
}: {
  readonly house: HouseRules;
  onChange(house: HouseRules | undefined): void;
}): ReactNode {
  const { data: saved = [], mutate } = useApi<ShelfEntry[]>(SHELF);
  const [rules, setRules] = useState<Rules>({});
  const stored = saved.find(({ name }) => name === house.name.trim());
  const save = async (): Promise<string> => {
    const { id, name } = await api<ShelfEntry>(
      stored ? "PUT" : "POST",
      stored ? `${SHELF}/${stored.id}` : SHELF,
      house,
    );
    await mutate();
    toast(`Saved ${name}.`);
    return id;
  };
  const open = (id: string): unknown =>
    attempt(async () => onChange(id ? await api<HouseRules>("GET", `${SHELF}/${id}`) : undefined));
  const read = ([file]: File[]): unknown =>
    attempt(async () => onChange(readHouseRules(await new Response(file).json().catch(() => "not JSON"))));
  const play = async (): Promise<unknown> =>
    startMatch({
      game: "baseball",
      seats: ["person", "quick"],
      rules,
      house: house.off.length > 0 ? await save() : undefined,
    });
  return (
    <div className="card stack no-print">
      <div className="row fields">
        {saved.length > 0 && (
          <SelectField
            label="Open"
            choices={[
              { value: "", label: "The whole book" },
              ...saved.map(({ id, name }) => ({ value: id, label: name })),
            ]}
            value={stored?.id ?? ""}
            onChange={open}
          />
        )}
        <TextField
          label="Name of these rules"
          maxLength={80}
          value={house.name}
          onChange={(name) => onChange({ ...house, name })}
        />
        <Button icon="tick" onClick={() => attempt(save)}>
          {stored ? "Save over it" : "Save"}
        </Button>
        <Button icon="download" onClick={() => downloadJson(house.name, house)}>
          Export
        </Button>
        {stored && (
          <Button look="danger" icon="bin" onClick={() => removeWithUndo(`${SHELF}/${stored.id}`, stored.name, mutate)}>
            Delete
          </Button>
        )}
        <Button look="primary" icon="die" onClick={() => attempt(play)}>
          Play with these
        </Button>
      </div>
      <details>
        <summary>Rule options, and opening a file</summary>
        <div className="stack" style={{ marginTop: "0.75rem" }}>
          <RuleFields options={OPTIONS} value={rules} onChange={setRules} />
          <FileDrop label="Open a house-rules file" onFiles={read} />
        </div>
      </details>
    </div>
  );
}
