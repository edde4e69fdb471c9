import type { ReactNode } from "react";
import type { Team } from "../../core/game.ts";
import { digest } from "../../core/random.ts";

export type Club = Pick<Team, "name" | "colours">;

const SHIELD = "M2 2h20v12c0 7-5 10.5-10 12.5C7 24.5 2 21 2 14z";
/** A pale, a band, a chevron, a chief and stripes, each cut to the shield. */
const CHARGES = [
  "M9 2h6v23l-3 1.5L9 25z",
  "M2 9h20v5.5H2z",
  "M2 14l10-8 10 8c0 1.7-.3 3.2-.8 4.5L12 11.5l-9.2 7C2.3 17.2 2 15.7 2 14z",
  "M2 2h20v7H2z",
  "M6 2h4v23.6l-4-2.6zM14 2h4v21l-4 2.6z",
];

export function channels(colour: string): number[] {
  return [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16) / 255);
}

/** Black or white, whichever reads better on a club's colour. */
export function inkOn(colour: string): string {
  const [red, green, blue] = channels(colour).map((part) =>
    part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.179 ? "#000" : "#fff";
}

/** The shirts for a match: the visitors change where theirs are too like the home side's. */
export function shirts([home, away]: readonly Club[]): [string, string] {
  const gap = (colour: string): number =>
    Math.hypot(...channels(colour).map((part, at) => part - channels(home.colours[0])[at]));
  return [home.colours[0], [...away.colours, "#f4f1e4", "#20261f"].filter((colour) => gap(colour) > 0.45)[0]];
}

/** A shield in the club's colours; set `--crest` for its width. */
export function Crest({ team }: { readonly team: Club }): ReactNode {
  return (
    <svg className="crest" viewBox="0 0 24 28" aria-hidden="true">
      <path d={SHIELD} fill={team.colours[0]} />
      <path d={CHARGES[(digest(team.name) >>> 0) % CHARGES.length]} fill={team.colours[1]} />
      <path d={SHIELD} fill="none" stroke="#9b9581" strokeWidth="1.2" strokeLinejoin="round" />
    </svg>
  );
}

export function TeamName({ team }: { readonly team: Club }): ReactNode {
  return (
    <span className="clipped">
      <Crest team={team} /> {team.name}
    </span>
  );
}
