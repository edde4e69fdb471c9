/** Chooses one option for each part of a card so that their effects add up to a target. */

/** Effects are measured in this many ways, each scaled so that squared misses can be added. */
export const MEASURES = 6;

export interface Part {
  /** `MEASURES` numbers for each option. */
  readonly effects: Float64Array;
  /** How unwelcome each option is for its own sake. */
  readonly penalties: Float64Array;
}

/** More than any sum here can lose to rounding. */
const ROUNDING = 1e-6;

function squared(gap: number): number {
  return gap * gap;
}

export class Descent {
  private readonly miss = new Float64Array(MEASURES);

  /** `chosen` is where the search begins, and is changed in place. */
  constructor(
    private readonly parts: readonly Part[],
    private readonly chosen: number[],
    target: readonly number[],
  ) {
    for (let measure = 0; measure < MEASURES; measure++) this.miss[measure] = -target[measure];
    for (let part = 0; part < parts.length; part++) this.add(part, chosen[part], 1);
  }

  /** Changes one part at a time until none is worth changing. Penalties count `stiffness` times. */
  settle(stiffness: number): void {
    for (let sweep = 0, changed = true; changed && sweep < 12; sweep++) {
      changed = false;
      for (let part = 0; part < this.parts.length; part++) {
        const before = this.chosen[part];
        this.add(part, before, -1);
        this.chooseBest(part, stiffness);
        this.add(part, this.chosen[part], 1);
        if (this.chosen[part] !== before) changed = true;
      }
    }
  }

  /** Changes neighbouring parts together, which finds steps finer than any one part can take. */
  polish(): void {
    const { parts, chosen } = this;
    for (let first = 0, second = 1; second < parts.length; first++, second++) {
      this.add(first, chosen[first], -1);
      this.add(second, chosen[second], -1);
      let least = Number.POSITIVE_INFINITY;
      let partner = chosen[second];
      for (let option = 0; option < parts[first].penalties.length; option++) {
        this.add(first, option, 1);
        const penalty = parts[first].penalties[option];
        const cost = penalty + this.chooseBest(second, 1, least - penalty + ROUNDING);
        this.add(first, option, -1);
        if (cost >= least) continue;
        least = cost;
        chosen[first] = option;
        partner = chosen[second];
      }
      chosen[second] = partner;
      this.add(first, chosen[first], 1);
      this.add(second, partner, 1);
    }
  }

  /** With the part's own effect taken out of the miss. Returns the cost of the best option, or `ceiling` if none costs less. */
  private chooseBest(part: number, stiffness: number, ceiling = Number.POSITIVE_INFINITY): number {
    const { effects, penalties } = this.parts[part];
    // Written out, since a loop over the measures would take most of a season's fitting time.
    const { miss } = this;
    const [a, b, c, d, e, f] = [miss[0], miss[1], miss[2], miss[3], miss[4], miss[5]];
    let least = ceiling;
    let best = this.chosen[part];
    for (let option = 0, at = 0; option < penalties.length; option++, at += MEASURES) {
      const half =
        penalties[option] * stiffness +
        squared(a + effects[at]) +
        squared(b + effects[at + 1]) +
        squared(c + effects[at + 2]);
      if (half >= least) continue;
      const cost = half + squared(d + effects[at + 3]) + squared(e + effects[at + 4]) + squared(f + effects[at + 5]);
      if (cost >= least) continue;
      least = cost;
      best = option;
    }
    this.chosen[part] = best;
    return least;
  }

  private add(part: number, option: number, sign: number): void {
    const { effects } = this.parts[part];
    for (let measure = 0; measure < MEASURES; measure++)
      this.miss[measure] += sign * effects[option * MEASURES + measure];
  }
}

/** Turns rates into measures, in which a miss of one standard deviation of a full season counts about 1. */
export type Scale = (rates: readonly number[]) => number[];

const FULL_SEASON = 600;

export function weightFor(rate: number): number {
  return Math.sqrt(FULL_SEASON / rate);
}
