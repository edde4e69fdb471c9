import { Refusal } from "../core/refusal.ts";
import { daysBetween } from "./calendar.ts";
import type { Season } from "./season.ts";

/** How far the computer plays. `team` stops before that team's next match; a round or a date is included. */
export type Target =
  | { readonly to: "end" }
  | { readonly to: "team"; readonly team: number }
  | { readonly to: "round"; readonly round: number }
  | { readonly to: "date"; readonly date: string }
  | { readonly to: "fixture"; readonly fixture: number };

function reach({ competition }: Season, target: Target): (fixture: number) => boolean {
  const { fixtures, start } = competition;
  if (target.to === "fixture") return (fixture) => fixture === target.fixture;
  if (target.to === "round") return (fixture) => fixtures[fixture].round <= target.round;
  if (target.to !== "date") return () => true;
  if (!start) throw new Refusal("This competition has no dates: play to a round instead.");
  const lastDay = daysBetween(start, target.date);
  return (fixture) => fixtures[fixture].day <= lastDay;
}

/** The fixtures to play, in order. Each must be played before the next is asked for, since results fill the bracket. */
export function* fixturesUpTo(
  season: Season,
  target: Target,
  reserved: (fixture: number, teams: readonly number[]) => boolean,
): Generator<number> {
  const within = reach(season, target);
  for (const fixture of season.competition.fixtures.keys()) {
    const teams = season.progress.ready(fixture);
    if (!teams) continue;
    if (target.to === "team" && teams.includes(target.team)) return;
    if (within(fixture) && !reserved(fixture, teams)) yield fixture;
  }
}
