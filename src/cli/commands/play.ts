import { type Command, Option } from "commander";
import type { Game } from "../../core/game.ts";
import { playMatch } from "../../core/play-match.ts";
import { loadGame } from "../../games/registry.ts";
import { botsFrom, type MatchOptions, occasionFrom, setUpFrom, withTeams } from "../match-options.ts";
import { withOptions } from "../options.ts";
import { printJson } from "../output.ts";
import { printable } from "../printable.ts";
import { finalScore, matchJson, told } from "../terminal/telling.ts";

export interface PlayOptions extends MatchOptions {
  readonly auto?: boolean;
  readonly dice?: "own" | "table";
  readonly manage?: "home" | "away" | "both";
  readonly resume?: string | true;
}

async function playAtOnce(game: Game, options: PlayOptions): Promise<void> {
  const setup = await setUpFrom(game, options);
  const how = { seed: options.seed, bots: botsFrom(game, options), occasion: occasionFrom(options) };
  const { result, commentary: lines, view, kit } = playMatch(game, setup, how);
  if (options.json) printJson(matchJson(game, setup, view, lines, result));
  else
    process.stdout.write(
      `${[...lines.map(told), "", ...game.sketch(kit, view).map(printable), finalScore(setup, result)].join("\n")}\n`,
    );
}

export default function define(command: Command): void {
  withTeams(command)
    .option("--auto", "the computer manages both sides, and plays the match at once")
    .addOption(new Option("--dice <WHOSE>", "own: type in what your real dice show").choices(["own", "table"]))
    .addOption(
      new Option("--manage <SIDE>", "the side that you manage (default: home)").choices(["home", "away", "both"]),
    )
    .option("--resume [ID]", "go on with a saved match (default: the latest)");
  withOptions(command, "seed", "rule", "house", "bots", "neutral", "year", "data", "database", "json").action(
    async (name: string, options: PlayOptions) => {
      const game = await loadGame(name);
      if (options.auto && options.dice !== "own" && !options.resume) await playAtOnce(game, options);
      else await (await import("../terminal/play-live.ts")).playLive(game, options);
    },
  );
}
