import { clamp } from "../../../core/arithmetic.ts";

export function sum<Item>(items: readonly Item[], of: (item: Item, index: number) => number): number {
  let total = 0;
  for (let index = 0; index < items.length; index++) total += of(items[index], index);
  return total;
}

export function wholeBetween(value: number, least: number, most: number): number {
  // Adding 0 turns -0, which JSON cannot hold, into 0.
  return clamp(Math.round(value), least, most) + 0;
}

/** A rate in which anything over nothing is nothing. */
export function share(part: number, whole: number): number {
  return whole > 0 ? part / whole : 0;
}

/** A rate after `weight` imaginary trials at the usual one have been added. */
export function shrunk(count: number, trials: number, usual: number, weight: number): number {
  return trials + weight > 0 ? (count + usual * weight) / (trials + weight) : usual;
}
