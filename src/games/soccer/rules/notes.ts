import { other } from "../../../core/table.ts";
import type { Condition } from "../charts/chart.ts";
import type { Entry } from "../charts/compile.ts";
import type { State } from "../types.ts";
import { rankingOf } from "./ranking.ts";
import { leadOf } from "./statistics.ts";

function holds(state: State, when: Condition | undefined): boolean {
  const { side, sheets } = state;
  const ranking = rankingOf(side, state.ranking);
  switch (when) {
    case "push":
      return sheets[side].pushing || sheets[other(side)].pushing;
    case "heavyUnderdog":
      return ranking === -2;
    case "underdog":
      return ranking === -1 || (ranking === -2 && state.kit.rulings.underdogNotesBindHeavy);
    case "heavilyFavoured":
      return ranking === 2;
    case "favoured":
      return ranking > 0;
    case "late":
      return state.period > 0;
    case "heavyUnderdogUnlessLevel":
      return ranking === -2 && leadOf(state, side) !== 0;
    default:
      return state.step === "shootOut";
  }
}

/** The first of a cell's notes that binds the side with the ball, or else the cell. */
export function reading(state: State, entry: Entry): Entry {
  const { notes } = entry;
  if (notes !== undefined) for (let at = 0; at < notes.length; at++) if (holds(state, notes[at].when)) return notes[at];
  return entry;
}
