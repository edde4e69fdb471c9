import type { Command } from "commander";
import type { Setup } from "../../core/game.ts";
import { Refusal } from "../../core/refusal.ts";
import { HOME, type Pair, SIDES } from "../../core/table.ts";
import { percent } from "../../core/wording.ts";
import { loadGame, readGameId } from "../../games/registry.ts";
import { soccer } from "../../games/soccer/game.ts";
import { oddsAt, pushAdvice, scorelinesAt } from "../../games/soccer/odds/odds.ts";
import { type Situation, viewOf } from "../../games/soccer/odds/situation.ts";
import { isPushOpen, unitsLeft } from "../../games/soccer/rules/position.ts";
import type { SoccerTypes } from "../../games/soccer/types.ts";
import { columns } from "../columns.ts";
import { type MatchOptions, occasionFrom, setUpFrom, withTeams } from "../match-options.ts";
import { wholeNumber, withOptions } from "../options.ts";
import { print, printJson } from "../output.ts";
import { scoreGrid } from "../score-grid.ts";

function readScore(text: string): Pair<number> {
  const [, home, away] = /^\s*(\d{1,2})\s*[-–:]\s*(\d{1,2})\s*$/.exec(text) ?? [];
  if (!home) throw new Refusal(`--score is written like 2-1, home side first, not "${text.slice(0, 40)}".`);
  return [Number(home), Number(away)];
}

function readSide(text: string): number {
  const side = ["home", "away"].indexOf(text.toLowerCase());
  if (side < 0) throw new Refusal(`--ball is home or away, not "${text.slice(0, 40)}".`);
  return side;
}

async function run(name: string, options: MatchOptions & Situation): Promise<void> {
  const id = readGameId(name);
  if (id !== soccer.id) throw new Refusal(`Odds are computed for soccer only: use "dugout simulate ${id}".`);
  const kit = soccer.prepare((await setUpFrom(await loadGame(id), options)) as Setup<SoccerTypes>);
  const occasion = occasionFrom(options);
  const view = viewOf(kit, options, occasion);
  const outcome = oddsAt(kit, view, occasion);
  const scores = scorelinesAt(kit, view, occasion);
  const [home, away] = kit.teams.map((team) => team.name);
  const [homeGoals, awayGoals] = SIDES.map((side) =>
    scores.reduce((sum, score) => sum + score.share * (side === HOME ? score.home : score.away), 0),
  );
  const mayPush = isPushOpen(kit, view.period, unitsLeft(kit.rulings, view));
  const push = mayPush ? pushAdvice(kit, view, occasion, view.side) : undefined;
  if (options.json) {
    printJson({
      teams: { home, away },
      outcome,
      mean: { home: { score: homeGoals }, away: { score: awayGoals } },
      scores,
      push,
    });
    return;
  }
  const wins = occasion.decisive ? "go through" : "win";
  print(
    soccer.sketch(kit, view)[0],
    "",
    ...columns([
      [`${home} ${wins}`, percent(outcome.home)],
      ...(occasion.decisive ? [] : [["Draw", percent(outcome.draw)]]),
      [`${away} ${wins}`, percent(outcome.away)],
      ["Mean score", `${homeGoals.toFixed(2)}-${awayGoals.toFixed(2)}`],
    ]),
    "",
    ...scoreGrid(scores),
    "",
    ...(push ? [`${kit.teams[view.side].name} have the ball. ${push.text}`] : []),
    "Computed from the charts, with nobody sent off or lost to injury from here on.",
  );
}

export default function define(command: Command): void {
  withTeams(command)
    .option("--score <H-A>", "the score so far", readScore)
    .option("--period <N>", "1 or 2 for the halves, 3 or 4 for overtime", wholeNumber(1, 4))
    .option("--used <N>", "time units used in that period", wholeNumber(0, 200))
    .option("--ball <SIDE>", "home or away; else whoever's turn it is", readSide)
    .option("--advances <N>", "0, 1 or 2", wholeNumber(0, 2));
  withOptions(command, "rule", "house", "neutral", "year", "data", "database", "json", "seed", "workers").action(run);
}
