import type { Bot } from "../../../core/game.ts";
import type { Random } from "../../../core/random.ts";
import type { Side } from "../../../core/table.ts";
import type { Answer, Answers, Asked, Kind } from "../questions.ts";
import type { State } from "../state.ts";
import type { Skirmish } from "../types.ts";

type Decide<K extends Kind> = (state: State, question: Asked<K>, side: Side, random: Random) => Answers[K];

/** How a bot answers each kind of question. */
export type Policy = { readonly [K in Kind]: Decide<K> };

export function botOf(policy: Policy): Bot<Skirmish> {
  return (state, seat, question, random): Answer =>
    (policy[question.kind] as Decide<Kind>)(state, question, seat as Side, random);
}

/** The first of the items with the highest score. */
export function best<Item>(items: readonly Item[], score: (item: Item) => number): Item {
  let found = items[0];
  let highest = Number.NEGATIVE_INFINITY;
  for (const item of items) {
    const scored = score(item);
    if (scored > highest) {
      found = item;
      highest = scored;
    }
  }
  return found;
}
