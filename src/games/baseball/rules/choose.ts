import type { Side } from "../../../core/table.ts";
import type { Play } from "../events.ts";
import { BATTER, endOf, endsTurn, isRun, outsIn, PLATE, RUNNERS } from "../moves.ts";
import type { Answer, Choice, Option, Prospect } from "../questions.ts";
import { settle } from "../scoring/settle.ts";
import type { BaseballTable, View } from "../state.ts";

/** Where a play would leave things; without one, where they are. */
export function prospectOf(view: View, chance: number, described?: Play): Prospect {
  if (!described) return { chance, occupied: view.occupied, outs: view.outs, runs: 0, batterDone: false };
  const play = settle(view, described);
  let occupied = 0;
  for (const runner of [...RUNNERS[view.occupied], BATTER]) {
    const base = endOf(play.moves, runner);
    if (base > 0 && base < PLATE) occupied |= 1 << (base - 1);
  }
  return {
    chance,
    occupied,
    outs: view.outs + outsIn(play),
    runs: play.moves.filter(isRun).length,
    batterDone: endsTurn(play),
  };
}

/** An option that can only end one way. */
export function certain(view: View, label: string, play?: Play): Option {
  return { label, prospects: [prospectOf(view, 1, play)] };
}

export function gamble(view: View, label: string, chance: number, comesOff: Play, fails: Play): Option {
  return { label, prospects: [prospectOf(view, chance, comesOff), prospectOf(view, 1 - chance, fails)] };
}

/** Returns the place of the option taken. */
export function choose(
  table: BaseballTable,
  side: Side,
  topic: Choice["topic"],
  text: string,
  options: readonly Option[],
): number {
  return (table.ask(side, { kind: "choice", side, topic, text, options }) as Answer & { kind: "option" }).option;
}
