import { copyState, sharing } from "../copy.ts";
import type { Game, GameTypes, Result } from "../game.ts";
import { type Driver, idle, LiveTable, type Thrown } from "./live-table.ts";
import { type Head, type Input, inputsByPlay, type Position, type Step } from "./saved-match.ts";

interface Rules<T extends GameTypes> {
  readonly game: Game<T>;
  readonly kit: T["Kit"];
}

/** Where some plays led. */
export interface Run<T extends GameTypes> {
  readonly opening: Position;
  /** Of the plays that were finished on the way. */
  readonly events: T["Event"][];
  /** The play that stopped, or else the last of the match. */
  readonly table: Pick<LiveTable<T>, "state" | "log" | "call" | "questions" | "nextThrow">;
  readonly lastThrow: Thrown | undefined;
  readonly result: Result | undefined;
}

export function tableAt<T extends GameTypes>(
  { game, kit }: Rules<T>,
  opening: Position,
  plays: Map<number, Input[]>,
  head: Head,
  driver: Driver<T>,
): LiveTable<T> {
  return new LiveTable(game, copyState(opening.state, kit), opening, plays.get(opening.play) ?? [], head.seen, driver);
}

/** Plays on until the inputs and the driver run out, adding to `events`. */
export function runPlays<T extends GameTypes>(
  rules: Rules<T>,
  from: Position,
  plays: Map<number, Input[]>,
  head: Head,
  driver: Driver<T>,
  events: T["Event"][],
): Run<T> {
  let opening = from;
  let lastThrow: Thrown | undefined;
  for (;;) {
    const table = tableAt(rules, opening, plays, head, driver);
    const result = rules.game.result(table.state);
    const stopped = result !== undefined || !table.run();
    lastThrow = table.lastThrow ?? lastThrow;
    if (stopped) {
      // A server holds this until the next move, long enough to burden the collector, so little of it is new.
      opening = sharing(from, opening);
      const { log, call, questions, nextThrow } = table;
      const state = sharing(opening.state, table.state);
      return { opening, events, table: { state, log, call, questions, nextThrow }, lastThrow, result };
    }
    events.push(...table.log);
    opening = {
      play: opening.play + 1,
      state: { ...table.state, kit: null },
      dice: table.dice.save(),
      choices: table.choices,
      eventCount: opening.eventCount + table.log.length,
    };
  }
}

export function rerun<T extends GameTypes>(
  rules: Rules<T>,
  from: Position,
  steps: readonly Step[],
  head: Head,
): Run<T> {
  return runPlays(rules, from, inputsByPlay(steps, from.play), head, idle(), []);
}
