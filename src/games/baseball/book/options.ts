import { hasTactics } from "../allowed.ts";
import type { Play } from "../events.ts";
import { certain, prospectOf } from "../rules/choose.ts";
import type { Rare } from "./rare.ts";

/** A bunt that the manager may call, with its play for each face of one die. */
export function offerBunt(rare: Rare, label: string, byDie: readonly Play[]): void {
  const { state } = rare;
  if (!hasTactics(state, rare.offence)) return;
  const bunts = { label, prospects: byDie.map((play) => prospectOf(state, 1 / 6, play)) };
  if (rare.choose(rare.offence, "Is the bunt on?", certain(state, "Swing away"), bunts) === 1)
    rare.make(byDie[rare.die(label) - 1]);
}
