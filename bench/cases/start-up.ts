import { GAME_IDS } from "../../src/games/registry.ts";
import { median, PROGRAM, report } from "../measure.ts";
import { timesOf } from "../program.ts";

const SEEDS = [1, 2, 3, 4, 5, 6, 7];

async function bestOf(runs: number, ...args: string[]): Promise<{ first: number; end: number }> {
  const times = [];
  for (let run = 0; run < runs; run++) times.push(await timesOf(...args));
  return { first: Math.min(...times.map(({ first }) => first)), end: Math.min(...times.map(({ end }) => end)) };
}

const bare = await bestOf(20, "-e", 'require("fs").writeSync(1, "\\n")');

function overBareNode(name: string, value: number): void {
  report({ name: `${name}, over bare node`, through: "command line", value, unit: "ms", atMost: 100 });
}

overBareNode("dugout --help", (await bestOf(20, PROGRAM, "--help")).end - bare.end);
for (const game of GAME_IDS) {
  // Each seed is timed on its own, so that the best time is not merely that of the shortest match.
  const matches = [];
  for (const seed of SEEDS) matches.push(await bestOf(4, PROGRAM, "play", game, "--auto", "--seed", String(seed)));
  overBareNode(`One automatic ${game} match starts`, median(matches.map(({ first }) => first)) - bare.first);
  overBareNode(`One automatic ${game} match ends`, median(matches.map(({ end }) => end)) - bare.end);
}
