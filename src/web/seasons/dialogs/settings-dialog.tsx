import { type ReactNode, useState } from "react";
import { mutate } from "swr";
import { navigate } from "wouter/use-browser-location";
import { Button } from "../../ui/button.tsx";
import { Confirm } from "../../ui/dialog.tsx";
import { TextField } from "../../ui/fields.tsx";
import { removeWithUndo } from "../../ui/remove.ts";
import { ByTeam, ClubField, RankingFields } from "../ranking-fields.tsx";
import { useSeason } from "../use-season.ts";
import { type Closable, FormDialog } from "./form-dialog.tsx";

export function SettingsDialog({ onClose }: Closable): ReactNode {
  const { season, home, change } = useSeason();
  const { teams, scoreName, tables } = season;
  const [name, setName] = useState(season.name);
  const [club, setClub] = useState(season.club);
  const [ranking, setRanking] = useState(season.ranking);
  const [deleting, setDeleting] = useState(false);
  const save = async (): Promise<void> => {
    if (club !== season.club) await change("PUT", "/club", { team: club ?? null });
    await change("PATCH", "", { ...ranking, name });
  };
  const remove = async (): Promise<void> => {
    if (await removeWithUndo(`/api${home}`, season.name, () => mutate("/api/seasons"))) navigate("/seasons");
  };
  if (deleting)
    return (
      <Confirm title={`Delete ${season.name}?`} action="Delete it" onConfirm={remove} onClose={onClose}>
        Its results and matches go with it. You can bring it back from the list of seasons.
      </Confirm>
    );
  const aside = (
    <Button look="danger" icon="bin" onClick={() => setDeleting(true)}>
      Delete…
    </Button>
  );
  return (
    <FormDialog title="Settings" action="Save" wide aside={aside} onSave={save} onClose={onClose}>
      <div className="columns" style={{ "--column": "15rem" }}>
        <TextField label="Name" required maxLength={200} value={name} onChange={setName} />
        <ClubField teams={teams} value={club} onChange={setClub} />
      </div>
      {tables.length > 0 && (
        <RankingFields
          {...{ ranking, teams, scoreName }}
          onChange={(changes) => setRanking({ ...ranking, ...changes })}
        />
      )}
      {tables.length > 0 && ranking.tieBreaks.includes("fairPlay") && (
        <ByTeam
          label="Fair-play penalty points"
          teams={teams}
          value={ranking.fairPlay}
          onChange={(fairPlay) => setRanking({ ...ranking, fairPlay })}
        />
      )}
    </FormDialog>
  );
}
