import { type ReactNode, useState } from "react";
import type { RealSeason } from "../../../competitions/real-season.ts";
import { loadGame } from "../../../games/registry.ts";
import { Page } from "../../ui/page.tsx";
import { Tabs } from "../../ui/tabs.tsx";
import { attempt } from "../../ui/toast.tsx";
import { ImportSeason } from "../import/import-season.tsx";
import { type Entrants, SetupForm } from "./setup-form.tsx";
import { TeamPicker } from "./team-picker.tsx";
import "./new-season.css";

export default function NewSeasonPage(): ReactNode {
  const [entrants, setEntrants] = useState<Entrants>();
  const imported = (season: RealSeason): Promise<boolean> =>
    attempt(async () => setEntrants({ game: await loadGame(season.game), season }));
  return (
    <Page title="New competition" parent={{ href: "/seasons", label: "Seasons" }}>
      {/* Kept while it is hidden, so that going back loses nothing. */}
      <div hidden={entrants !== undefined}>
        <Tabs
          label="Where the teams come from"
          tabs={[
            { title: "A real season", body: <ImportSeason onSeason={imported} /> },
            { title: "Teams that I choose", body: <TeamPicker onPicked={setEntrants} /> },
          ]}
        />
      </div>
      {entrants && <SetupForm {...entrants} onBack={() => setEntrants(undefined)} />}
    </Page>
  );
}
