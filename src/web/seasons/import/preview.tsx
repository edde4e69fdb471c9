import type { ReactNode } from "react";
import type { RealSeason } from "../../../competitions/real-season.ts";
import type { Team } from "../../../core/game.ts";
import { TeamName } from "../../ui/crest.tsx";
import { Icon } from "../../ui/icon.tsx";

const MOST_SKIPPED_LISTED = 200;
const FEW = 3;

export function TeamList({ teams }: { readonly teams: readonly Team[] }): ReactNode {
  return (
    <>
      <ul className="plain-list import-teams" aria-label="Teams">
        {teams.map((team, index) => (
          <li key={index} className="clipped" title={team.name}>
            <TeamName team={team} />
          </li>
        ))}
      </ul>
      {teams[0]?.about && <p className="faint small">{teams[0].about}</p>}
    </>
  );
}

export function SeasonDetails({ season: { read, skipped, notices } }: { readonly season: RealSeason }): ReactNode {
  return (
    <>
      <ul className="plain-list import-read" aria-label="Read">
        {read.map(({ file, kind, found }, index) => (
          <li key={index}>
            <Icon name="tick" />
            <span>
              <strong>{found}</strong>{" "}
              <span className="faint small">
                {kind}, {file}
              </span>
            </span>
          </li>
        ))}
      </ul>
      {skipped.length > 0 && (
        <details open={skipped.length <= FEW}>
          <summary>Skipped: {skipped.length}</summary>
          <ul className="import-skipped small">
            {skipped.slice(0, MOST_SKIPPED_LISTED).map(({ file, what, why }, index) => (
              <li key={index}>
                <strong>{what}</strong> <span className="faint">({file})</span> {why}
              </li>
            ))}
            {skipped.length > MOST_SKIPPED_LISTED && <li>and {skipped.length - MOST_SKIPPED_LISTED} more</li>}
          </ul>
        </details>
      )}
      {notices.length > 0 && <p className="faint small">{notices.map(({ text }) => text).join(" ")}</p>}
    </>
  );
}
