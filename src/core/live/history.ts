const BUNDLE = 16;

/**
 * A list of plain JSON whose earlier items can be put away as text. As objects, the steps and events of a thousand
 * matches would make each of the collector's rounds take half a second.
 */
export class History<Item> {
  private bundles: string[] = [];
  private open: Item[];

  constructor(items: readonly Item[]) {
    this.open = items.slice();
  }

  get length(): number {
    return this.bundles.length * BUNDLE + this.open.length;
  }

  /** Those not put away. */
  get recent(): readonly Item[] {
    return this.open;
  }

  from(first: number): Item[] {
    const skipped = Math.min(Math.floor(first / BUNDLE), this.bundles.length);
    const earlier = this.bundles.slice(skipped).flatMap((text): Item[] => JSON.parse(text));
    return earlier.concat(this.open).slice(first - skipped * BUNDLE);
  }

  /** Taking anything back makes every item recent again. */
  replaceFrom(first: number, items: readonly Item[]): void {
    if (first < this.length) {
      this.open = this.from(0).slice(0, first);
      this.bundles = [];
    }
    for (const item of items) this.open.push(item);
  }

  /** The last `kept` items stay recent. */
  putAway(kept: number): void {
    while (this.open.length - kept >= BUNDLE) this.bundles.push(JSON.stringify(this.open.splice(0, BUNDLE)));
  }
}
