import type { Command } from "commander";
import { FRIENDLY, type Game, type Occasion, type Setup } from "../core/game.ts";
import { setUp } from "../core/setup.ts";
import { GAME_IDS } from "../games/registry.ts";
import type { CommonOptions } from "./options.ts";

export interface MatchOptions extends CommonOptions {
  readonly home?: string;
  readonly away?: string;
  readonly from?: string[];
  readonly cup?: boolean;
}

/** Adds GAME and the options that pick two teams. */
export function withTeams(command: Command): Command {
  return command
    .argument("<GAME>", GAME_IDS.join(", "))
    .option("--home <TEAM>", "a built-in or stored team, a team file, or a team of --from")
    .option("--away <TEAM>", "likewise; a name may begin with its year")
    .option("--from <FILE...>", "a season's files, folder or zip")
    .option("--cup", "there must be a winner");
}

export function occasionFrom({ cup = false }: MatchOptions): Occasion {
  return { ...FRIENDLY, decisive: cup };
}

export async function setUpFrom(game: Game, options: MatchOptions): Promise<Setup> {
  return setUp(game, { home: options.home, away: options.away, neutral: options.neutral, rules: options.rule });
}
