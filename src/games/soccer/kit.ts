import type { Pair } from "../../core/table.ts";
import type { SoccerTeam } from "./teams/team.ts";

export interface Kit {
  readonly teams: Readonly<Pair<SoccerTeam>>;
}
