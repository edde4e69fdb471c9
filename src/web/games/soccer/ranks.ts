import type { Skill } from "../../../games/soccer/teams/team.ts";

export const SKILL_NAMES: Readonly<Record<Skill, string>> = {
  scoring: "Scoring",
  passing: "Passing",
  defence: "Defence",
};

/** "S3". */
export function rankName(skill: Skill, rank: number): string {
  return `${SKILL_NAMES[skill][0]}${rank}`;
}
