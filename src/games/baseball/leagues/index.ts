import type { League } from "../../../core/game.ts";
import type { Baseball } from "../state.ts";
import { LEAGUE } from "./teams.ts";

let leagues: readonly League<Baseball>[] | undefined;

export function builtInLeagues(): readonly League<Baseball>[] {
  leagues ??= [JSON.parse(LEAGUE)];
  return leagues;
}
