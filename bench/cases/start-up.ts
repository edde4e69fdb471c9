import { GAME_IDS } from "../../src/games/registry.ts";
import { bestMilliseconds, report } from "../measure.ts";
import { dugout, node } from "../program.ts";

const RUNS = 15;
const bare = await bestMilliseconds(RUNS, () => node("-e", ""));

async function overBareNode(name: string, atMost: number | undefined, args: (run: number) => string[]): Promise<void> {
  const value = (await bestMilliseconds(RUNS, (run) => dugout(...args(run)))) - bare;
  report({ name: `${name}, over bare node`, through: "command line", value, unit: "ms", atMost });
}

await overBareNode("dugout --help", 100, () => ["--help"]);
for (const game of GAME_IDS)
  await overBareNode(`One automatic ${game} match, start to end`, 100, (run) => [
    "play",
    game,
    "--auto",
    "--seed",
    String(run),
  ]);
