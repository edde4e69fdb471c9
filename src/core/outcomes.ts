import { type Dice, type Hits, hitsOf, type Pool, type Roll } from "./dice.ts";
import type { Seat, Table } from "./table.ts";

type Decide<Question, Answer> = (seat: Seat, question: Question) => Answer | undefined;

/** The chance that `count` tries, each with chance `each`, succeed 0, 1, ... `count` times. */
export function binomial(count: number, each: number): number[] {
  const chances = [1];
  for (let tries = 1; tries <= count; tries++) {
    chances.push(0);
    for (let hits = tries; hits >= 0; hits--)
      chances[hits] = chances[hits] * (1 - each) + (hits > 0 ? chances[hits - 1] * each : 0);
  }
  return chances;
}

/** Each distinct number of hits and sixes, with faces that show it. */
function poolOutcomes({ count, target }: Pool): { chance: number; hits: Hits }[] {
  return binomial(count, (7 - target) / 6).flatMap((ofHits, hits) =>
    binomial(hits, 1 / (7 - target))
      .map((ofSixes, sixes) => {
        const faces = Array.from({ length: count }, (_, die) => (die < sixes ? 6 : die < hits ? target : 1));
        return { chance: ofHits * ofSixes, hits: hitsOf(faces, target) };
      })
      .filter(({ chance }) => chance > 0),
  );
}

/** Follows one branch at each throw, like the wheels of an odometer. */
class WalkingTable<Question, Answer> implements Table<Question, Answer, never> {
  readonly log = undefined;
  chance = 1;
  private depth = 0;
  private readonly wheels: { at: number; size: number }[] = [];

  constructor(readonly offer: Decide<Question, Answer>) {}

  /** Turns to the next branch; false when all have been walked. */
  turn(): boolean {
    this.chance = 1;
    this.depth = 0;
    for (let wheel = this.wheels.at(-1); wheel; wheel = this.wheels.at(-1)) {
      if (++wheel.at < wheel.size) return true;
      this.wheels.pop();
    }
    return false;
  }

  private branch(size: number): number {
    if (this.depth === this.wheels.length) this.wheels.push({ at: 0, size });
    return this.wheels[this.depth++].at;
  }

  pick(count: number): number {
    this.chance /= count;
    return this.branch(count);
  }

  roll(dice: Dice): Roll {
    return this.pick(dice.outcomes);
  }

  pool(pool: Pool): Hits {
    const outcomes = poolOutcomes(pool);
    const { chance, hits } = outcomes[this.branch(outcomes.length)];
    this.chance *= chance;
    return hits;
  }

  shuffle(): void {
    throw new Error("A shuffle has too many outcomes to walk.");
  }

  ask(seat: Seat, question: Question): Answer {
    return this.offer(seat, question) as Answer;
  }

  askAll(questions: ReadonlyMap<Seat, Question>): Map<Seat, Answer> {
    return new Map([...questions].map(([seat, question]) => [seat, this.ask(seat, question)]));
  }
}

/** Exact odds: calls `run` once for each way that its dice can fall. It must start from a fresh state, and end. */
export function walkOutcomes<Question, Answer, Value>(
  run: (table: Table<Question, Answer, never>) => Value,
  visit: (value: Value, chance: number) => void,
  decide: Decide<Question, Answer> = () => undefined,
): void {
  const table = new WalkingTable(decide);
  do {
    const value = run(table);
    visit(value, table.chance);
  } while (table.turn());
}
