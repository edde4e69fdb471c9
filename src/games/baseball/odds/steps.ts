import type { Side } from "../../../core/table.ts";
import { PITCHER } from "../positions.ts";
import type { Prospect } from "../questions.ts";
import type { Runner, Scene } from "../state.ts";
import { ENDINGS, endingChances, walkEnding } from "./turn-chances.ts";

/** Bases and outs as one number; `INNING_OVER` once there are three out. */
export const INNING_OVER = 24;

export function situationOf({ outs, occupied }: { outs: number; occupied: number }): number {
  return outs >= 3 ? INNING_OVER : outs * 8 + occupied;
}

/** Where one batter can take an inning from a situation. */
export interface Step {
  readonly to: number;
  readonly runs: number;
  readonly chance: number;
}

const byEra = new Map<string, Prospect[][][]>();

/** By situation and ending, what the rules do with average runners and fielders. Walked once for each era. */
function ordinaryProspects(scene: Scene): Prospect[][][] {
  const key = `${scene.kit.era.running} ${scene.kit.era.doublePlays}`;
  const known = byEra.get(key);
  if (known) return known;
  const average = {
    ...scene.kit.cards[0][0],
    bats: "R" as const,
    speed: 3,
    arm: 3,
    defence: new Array<number>(11).fill(3),
  };
  const everyone = scene.kit.cards.map((cards) => cards.map(() => average));
  const runner: Runner = { player: 0, pitcher: 0, clean: 0, missedOuts: 0, earned: false };
  const kit = { ...scene.kit, cards: [everyone[0], everyone[1]] as const };
  const prospects = Array.from({ length: INNING_OVER }, (_, situation) => {
    const ordinary: Scene = {
      ...scene,
      kit,
      inning: 1,
      lastInning: 9,
      outs: situation >> 3,
      occupied: situation & 7,
      bases: [null, runner, runner, runner],
      infield: "back",
      effects: [],
    };
    return ENDINGS.map((ending) => walkEnding(ordinary, ending, false));
  });
  byEra.set(key, prospects);
  return prospects;
}

/** The scene as it would be with a place in the order up against a pitcher, who is fresh unless he is in already. */
function facing(scene: Scene, batting: Side, slot: number, pitcher: number): Scene {
  const fielding = scene.dugouts[1 - batting];
  const isIn = fielding.outings.at(-1)?.pitcher === pitcher;
  const outings = isIn ? fielding.outings : [...fielding.outings, { pitcher, lead: 0, runners: 0, outs: 0 }];
  const dugouts = [...scene.dugouts] as Scene["dugouts"];
  dugouts[batting] = { ...scene.dugouts[batting], up: slot };
  dugouts[1 - batting] = { ...fielding, field: fielding.field.with(PITCHER, pitcher), outings };
  return { ...scene, batting, dugouts, occupied: 0, infield: "back" };
}

/** By situation, for one batter against any one of `pitchers`. */
export function stepsFor(scene: Scene, batting: Side, slot: number, pitchers: readonly number[]): Step[][] {
  const each = pitchers.map((pitcher) => endingChances(facing(scene, batting, slot, pitcher)));
  const chances = ENDINGS.map((_, ending) => each.reduce((sum, against) => sum + against[ending], 0) / each.length);
  return ordinaryProspects(scene).map((byEnding) => {
    const steps: { to: number; runs: number; chance: number }[] = [];
    for (let ending = 0; ending < chances.length; ending++)
      for (const prospect of byEnding[ending]) {
        const [to, chance] = [situationOf(prospect), chances[ending] * prospect.chance];
        const same = steps.find((step) => step.to === to && step.runs === prospect.runs);
        if (same) same.chance += chance;
        else steps.push({ to, runs: prospect.runs, chance });
      }
    return steps;
  });
}
