import type { ReactNode } from "react";
import type { RealSeason } from "../../competitions/real-season.ts";
import { counted } from "../../core/wording.ts";
import { handOver, NEW_SEASON } from "../seasons/import/handover.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";

export interface Found {
  readonly season: RealSeason;
  readonly files: readonly File[];
}

export default function SeasonFound({ season, files, onClose }: Found & { onClose(): void }): ReactNode {
  return (
    <Dialog title={season.name} onClose={onClose}>
      <p>{counted(season.teams.length, "team")} found. What would you like to play?</p>
      <div className="row">
        <Button look="primary" onClick={() => handOver(files, `/${season.game}`)}>
          One match
        </Button>
        <Button onClick={() => handOver(files, NEW_SEASON)}>The whole season</Button>
      </div>
    </Dialog>
  );
}
