import type { ReactNode } from "react";
import type { ShelfEntry } from "../../../server/protocol.ts";
import { api } from "../../ui/api.ts";
import { Importer } from "./importer.tsx";
import type { Preview } from "./use-preview.ts";

interface ImportTeamsProps {
  readonly game: string;
  onShelved(entries: ShelfEntry[]): unknown;
}

/** Puts the teams of a season, or of team files, on the visitor's shelf. */
export function ImportTeams({ game, onShelved }: ImportTeamsProps): ReactNode {
  const shelve = async ({ teams, season }: Preview): Promise<void> => {
    const query = new URLSearchParams({ group: season?.name ?? "" });
    await onShelved(await api<ShelfEntry[]>("POST", `/api/games/${game}/teams?${query}`, teams));
  };
  return (
    <Importer
      game={game}
      path={`/api/imports/teams/${game}`}
      label="Drop files here, or choose them"
      action={(count) => (count === 1 ? "Add this team" : `Add these ${count} teams`)}
      onAccept={shelve}
    />
  );
}
