import type { Pair } from "../../core/table.ts";
import { ordinal } from "../../core/wording.ts";
import type { Group, Pool, Slot, Tie } from "../competition.ts";

export interface Knockout {
  readonly pools: readonly Pool[];
  readonly ties: readonly Tie[];
}

export const NO_KNOCKOUT: Knockout = { pools: [], ties: [] };

export interface TieStyle {
  readonly matches: number;
  readonly finalMatches: number;
  readonly neutral: boolean;
  readonly thirdPlace: boolean;
  readonly byRecord?: boolean;
}

export function stageName(teams: number): string {
  return { 2: "Final", 4: "Semi-finals", 8: "Quarter-finals" }[teams] ?? `Round of ${teams}`;
}

/** The lines of a bracket from top to bottom, so that the best seeds meet last. A line without a seed is a bye. */
export function seededLines(seeds: readonly Slot[]): (Slot | undefined)[] {
  let order = [0];
  while (order.length < seeds.length) order = order.flatMap((seed, _, { length }) => [seed, length * 2 - 1 - seed]);
  return order.map((seed) => seeds[seed]);
}

/** Adds a round in which neighbouring lines meet to `ties`, and gives the lines that are left. */
export function addRound(ties: Tie[], lines: readonly (Slot | undefined)[], tie: Omit<Tie, "slots">): Slot[] {
  const left: Slot[] = [];
  for (let line = 0; line < lines.length; line += 2) {
    const [first, second] = [lines[line], lines[line + 1]];
    if (first && second) left.push({ winner: ties.push({ ...tie, slots: [first, second] }) - 1 });
    else left.push((first ?? second) as Slot);
  }
  return left;
}

/** Ties from the given lines to a final, after any `earlier` ones. */
export function bracketFrom(
  opening: readonly (Slot | undefined)[],
  style: TieStyle,
  earlier: readonly Tie[] = [],
): Tie[] {
  const { matches, finalMatches, neutral, thirdPlace, byRecord } = style;
  const ties = [...earlier];
  let lines = opening;
  while (lines.length > 2)
    lines = addRound(ties, lines, { stage: stageName(lines.length + (lines.length % 2)), matches, neutral, byRecord });
  const losers = lines.flatMap((line) => (line && "winner" in line ? [{ loser: line.winner }] : []));
  // Neither side has earned a final that is a single match after ties of two legs.
  const final = { neutral: neutral || (matches === 2 && finalMatches === 1), byRecord };
  if (thirdPlace && losers.length === 2)
    ties.push({ ...final, stage: "Third place", slots: [losers[0], losers[1]], matches: 1, consolation: true });
  addRound(ties, lines, { ...final, stage: "Final", matches: finalMatches });
  return ties;
}

/** The World Cups' first knockout rounds from the top of the bracket: a place and a group, or the winner a third meets. */
const WORLD_CUP_32 = "1A 2B 1C 2D 1E 2F 1G 2H 1B 2A 1D 2C 1F 2E 1H 2G";
const WORLD_CUP_48 = "1E 3E 1I 3I 2A 2B 1F 2C 2K 2L 1H 2J 1D 3D 1G 3G 1C 2F 2E 2I 1A 3A 1L 3L 1J 2H 2D 2G 1B 3B 1K 3K";

function worldCupLines(lines: string): Slot[] {
  return lines
    .split(" ")
    .map(([place, letter]) =>
      place === "3"
        ? { pool: 0, rank: "ABDEGIKL".indexOf(letter) }
        : { group: letter.charCodeAt(0) - 65, place: Number(place) - 1 },
    );
}

const groupOf = (slot: Slot | undefined): number => (slot && "group" in slot ? slot.group : -1);

/** The pool of the best teams in one `place`, none of which is to meet its own group in `pairings`. */
export function nextBestPool(
  groups: readonly Group[],
  place: number,
  through: number,
  pairings: readonly Readonly<Pair<Slot | undefined>>[],
): Pool {
  const opponents = new Array<number>(through).fill(-1);
  for (const pair of pairings)
    pair.forEach((slot, side) => {
      if (slot && "pool" in slot) opponents[slot.rank] = groupOf(pair[1 - side]);
    });
  const name = `Best ${ordinal(place + 1)}-placed teams`;
  return { name, groups: [...groups.keys()], places: [place, place], through, allocation: opponents };
}

function keepGroupsApart(lines: (Slot | undefined)[]): void {
  for (let line = 1; line < lines.length; line += 2) {
    const group = groupOf(lines[line]);
    if (group < 0 || group !== groupOf(lines[line - 1])) continue;
    const swap = lines.findLastIndex(
      (slot, at) => at % 2 === 1 && slot && groupOf(slot) !== group && groupOf(lines[at - 1]) !== group,
    );
    if (swap >= 0) [lines[line], lines[swap]] = [lines[swap], lines[line]];
  }
}

/** The knockout of those who come through their groups. The World Cups' shapes get the World Cups' brackets. */
export function afterGroups(groups: readonly Group[], through: number, bestNext: number, style: TieStyle): Knockout {
  const count = groups.length;
  const shape = `${count} ${through} ${bestNext}`;
  if (shape === "8 2 0") return { pools: [], ties: bracketFrom(worldCupLines(WORLD_CUP_32), style) };
  if (shape === "12 2 8") {
    const pools = [{ ...nextBestPool(groups, 2, 8, []), allocation: "worldCup48" as const }];
    return { pools, ties: bracketFrom(worldCupLines(WORLD_CUP_48), style) };
  }
  const seeds: Slot[] = [];
  for (let place = 0; place < through; place++)
    for (let at = 0; at < count; at++)
      // This order sends a group's winner and runner-up to opposite halves.
      seeds.push({ group: place % 2 === 1 && count % 2 === 0 ? (count - 1 - at) ^ 1 : at, place });
  for (let rank = 0; rank < bestNext; rank++) seeds.push({ pool: 0, rank });
  const lines = seededLines(seeds);
  keepGroupsApart(lines);
  const ties = bracketFrom(lines, style);
  const pools =
    bestNext > 0
      ? [
          nextBestPool(
            groups,
            through,
            bestNext,
            ties.map(({ slots }) => slots),
          ),
        ]
      : [];
  return { pools, ties };
}
