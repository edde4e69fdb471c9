import { checkFaces, type Dice, type Hits, hitsOf, type Pool, type Roll, rollOf } from "./dice.ts";
import { keyFrom, Random } from "./random.ts";
import type { Seat, Table } from "./table.ts";

export interface Script<Question, Answer> {
  /** One entry a throw: its faces, or their digits as one number, so 35 is a 3 and a 5. */
  readonly dice?: readonly (number | readonly number[])[];
  /** For `ask`, in order. */
  readonly answers?: readonly Answer[];
  /** Takes offers, and answers questions once `answers` has run out. */
  readonly decide?: (seat: Seat, question: Question) => Answer | undefined;
  /** For shuffles and picks. */
  readonly seed?: number;
}

/** Dice and answers written out in advance, to force a rule. It fails when they run out. */
export class ScriptedTable<Question, Answer, Event> implements Table<Question, Answer, Event> {
  readonly log: Event[] = [];
  readonly asked: { seat: Seat; question: Question }[] = [];
  readonly thrown: (Dice | Pool)[] = [];
  /** What is left of the script. */
  readonly dice: (number | readonly number[])[];
  readonly answers: Answer[];
  private readonly random: Random;

  constructor(private readonly script: Script<Question, Answer>) {
    this.dice = [...(script.dice ?? [])];
    this.answers = [...(script.answers ?? [])];
    this.random = Random.of(keyFrom(script.seed ?? 0));
  }

  private faces(thrown: Dice | Pool, count: number): readonly number[] {
    const next = this.dice.shift();
    if (next === undefined) throw new Error(`The script has no dice for "${thrown.name}".`);
    const faces = typeof next === "number" ? [...String(next)].map(Number) : next;
    checkFaces(faces, count);
    this.thrown.push(thrown);
    return faces;
  }

  roll(dice: Dice): Roll {
    return rollOf(this.faces(dice, dice.colours.length));
  }

  pool(pool: Pool): Hits {
    return hitsOf(this.faces(pool, pool.count), pool.target);
  }

  shuffle<Card>(cards: Card[]): void {
    this.random.shuffle(cards);
  }

  pick(count: number): number {
    return this.random.below(count);
  }

  ask(seat: Seat, question: Question): Answer {
    this.asked.push({ seat, question });
    const answer = this.answers.length > 0 ? this.answers.shift() : this.offer(seat, question);
    if (answer === undefined) throw new Error(`The script has no answer to ${JSON.stringify(question)}.`);
    return answer;
  }

  askAll(questions: ReadonlyMap<Seat, Question>): Map<Seat, Answer> {
    return new Map([...questions].map(([seat, question]) => [seat, this.ask(seat, question)]));
  }

  offer(seat: Seat, question: Question): Answer | undefined {
    return this.script.decide?.(seat, question);
  }
}
