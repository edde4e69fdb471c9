import { BulkTable } from "./bulk-table.ts";
import type { BotName, Game, GameTypes, Line, Occasion, Result, Setup, Statistics } from "./game.ts";
import { keyFrom } from "./random.ts";
import { AWAY, HOME, type Pair } from "./table.ts";

export interface PlayedMatch<T extends GameTypes = GameTypes> {
  readonly result: Result;
  readonly events: T["Event"][];
  readonly commentary: Line[];
  readonly statistics: Pair<Statistics>;
  readonly view: T["View"];
  readonly kit: T["Kit"];
}

export interface Playing<T extends GameTypes> {
  readonly seed?: number;
  readonly bots?: readonly BotName[];
  readonly occasion?: Occasion<T>;
  /** Called between plays. Each call of `soFar` writes the commentary from the start. */
  readonly onPlay?: (soFar: () => Line[]) => void;
}

/** One whole match between bots, with everything kept. */
export function playMatch<T extends GameTypes>(
  game: Game<T>,
  setup: Setup<T>,
  { seed, bots, occasion, onPlay }: Playing<T> = {},
): PlayedMatch<T> {
  const kit = game.prepare(setup);
  const table = new BulkTable(
    game,
    bots?.map((name) => game.bots[name]),
  );
  const events: T["Event"][] = [];
  table.log = events;
  table.reseed(keyFrom(seed));
  const commentary = (): Line[] => game.commentary(kit, events);
  const result = table.playMatch(kit, occasion, onPlay && (() => onPlay(commentary)));
  const { state } = table;
  const statistics: Pair<Statistics> = [game.statistics(state, HOME), game.statistics(state, AWAY)];
  return {
    result,
    events,
    commentary: commentary(),
    statistics,
    view: game.view(state, "spectator"),
    kit,
  };
}
