import { copy, copyState } from "../copy.ts";
import { checkFaces } from "../dice.ts";
import { type Bot, FRIENDLY, type Game, type GameTypes, type Occasion, type Result, type Setup } from "../game.ts";
import { BOT_STREAM, DICE_STREAM, type Key, keyFrom, Random } from "../random.ts";
import { Refusal } from "../refusal.ts";
import type { Seat, Viewer } from "../table.ts";
import { type Driver, idle, LiveTable, type OpenQuestion, type Throw, type Thrown } from "./live-table.ts";
import {
  addInput,
  applyChange,
  type Change,
  type Head,
  type Input,
  inputsByPlay,
  type Position,
  type SavedMatch,
  type Step,
} from "./saved-match.ts";

/** What a match has stopped for. An input quotes the `id` of what it answers, so that a repeat is harmless. */
export interface Waiting<Question = unknown> {
  readonly roll?: Throw & { readonly id: string };
  /** Each is for its own seat's eyes only. */
  readonly questions: readonly (OpenQuestion<Question> & { readonly id: string })[];
}

/** How far one step goes. Any step also stops at a question that no bot answers. */
export type Until = "roll" | "notable" | "question";

export interface Pace<T extends GameTypes> {
  /** A bot, or standing answers, for each seat that has them. */
  readonly bots?: readonly (Bot<T> | undefined)[];
  /** Whose dice may be thrown past the first throw; everyone's if absent. */
  readonly rollsFor?: (seat: Seat) => boolean;
  /** Stops before a bot's answer once this many have been given, so that slow bots can be watched move by move. */
  readonly botAnswers?: number;
}

export interface Beginning<T extends GameTypes> extends Pace<T> {
  readonly key?: Key;
  readonly fixture?: number;
  readonly occasion?: Occasion<T>;
}

interface Run<T extends GameTypes> {
  readonly opening: Position;
  /** Of the plays that were finished on the way. */
  readonly events: T["Event"][];
  /** The play that stopped, or else the last of the match. */
  readonly table: LiveTable<T>;
  readonly lastThrow: Thrown | undefined;
  readonly result: Result | undefined;
}

/**
 * A match that stops for people. Each method that moves it returns the `Change` to store, or `undefined` where the
 * input was a repeat or there was nothing to do. A `Refusal` leaves the match as it was.
 */
export class LiveMatch<T extends GameTypes = GameTypes> {
  private now: Run<T>;

  /** Resumes a saved match, which it goes on to change in place. */
  constructor(
    readonly game: Game<T>,
    readonly saved: SavedMatch<T>,
    readonly kit: T["Kit"] = game.prepare(saved.setup),
  ) {
    if (saved.rulesVersion !== game.rulesVersion)
      throw new Error("Pass a match saved under other rules through upgradeMatch first.");
    this.now = this.rerun(saved.head.opening, saved.steps, saved.head);
  }

  static begin<T extends GameTypes>(game: Game<T>, setup: Setup<T>, beginning: Beginning<T> = {}): LiveMatch<T> {
    const { key = keyFrom(), fixture = 0, occasion = FRIENDLY } = beginning;
    const kit = game.prepare(setup);
    const state = copyState(game.start(kit, occasion), null);
    const origin: Position = {
      play: 0,
      state,
      dice: Random.of(key, 0, fixture, DICE_STREAM).save(),
      choices: 0,
      eventCount: 0,
    };
    const first: Step = {
      cause: "bots",
      inputs: [],
      stop: { play: 0, call: 0 },
      whims: Random.of(key, 0, fixture, BOT_STREAM).save(),
    };
    const head: Head = { opening: origin, redo: [], seen: {} };
    const match = new LiveMatch(
      game,
      { game: game.id, rulesVersion: game.rulesVersion, setup, occasion, events: [], origin, steps: [first], head },
      kit,
    );
    match.step("bots", beginning);
    return match;
  }

  get result(): Result | undefined {
    return this.now.result;
  }

  /** As it stands at the stop, which may be in the middle of a play. Secret, and not to be changed. */
  get state(): T["State"] {
    return this.now.table.state;
  }

  /** Events of the unfinished play. They follow `saved.events`, and taking an offer may rewrite them. */
  get openEvents(): readonly T["Event"][] {
    return this.now.result ? [] : this.now.table.log;
  }

  get events(): T["Event"][] {
    return [...this.saved.events, ...this.openEvents];
  }

  /** The last dice of the latest step or undo. */
  get lastThrow(): Thrown | undefined {
    return this.now.lastThrow;
  }

  get waiting(): Waiting<T["Question"]> {
    const { table, opening, result } = this.now;
    if (result) return { questions: [] };
    // The digest keeps an id from fitting another question at the same place after an undo. It would betray sealed
    // answers, but a game with secrets has no undo.
    const at = this.game.secrets ? opening.play : `${opening.play}.${(opening.choices >>> 0).toString(36)}`;
    return {
      roll: table.nextThrow && { ...table.nextThrow, id: `${at}.${table.call}` },
      questions: table.questions.map((open) => ({ ...open, id: `${at}.${open.call}.${open.seat}` })),
    };
  }

  get canUndo(): boolean {
    return !this.game.secrets && this.saved.steps.some(({ cause }) => cause !== "bots");
  }

  get canRedo(): boolean {
    return this.saved.head.redo.length > 0;
  }

  view(viewer: Viewer): T["View"] {
    return this.game.view(this.state, viewer);
  }

  /** Throws the awaited dice, or takes typed `faces` for them, and goes on as far as `until`. */
  roll(
    id: string,
    how: Pace<T> & { readonly faces?: readonly number[]; readonly until?: Until } = {},
  ): Change<T> | undefined {
    const { roll } = this.waiting;
    if (roll?.id !== id) return undefined;
    if (how.faces) checkFaces(how.faces, roll.colours.length);
    return this.step("roll", how, { first: how.faces ?? "draw", until: how.until });
  }

  answer(id: string, answer: unknown, pace: Pace<T> = {}): Change<T> | undefined {
    const open = this.waiting.questions.find((question) => question.id === id);
    if (!open) return undefined;
    const { call, seat, question } = open;
    const fault =
      answer === undefined ? "An answer is missing." : this.game.check(this.stateAt(open), seat, question, answer);
    if (fault) throw new Refusal(fault);
    return this.step("answer", pace, { given: { play: this.now.opening.play, call, seat, answer: copy(answer) } });
  }

  /** Lets the bots answer what awaits them. With `until`, dice are thrown too: a bot in every seat finishes the match. */
  proceed(pace: Pace<T> & { readonly until?: Until }): Change<T> | undefined {
    if (this.result) return undefined;
    return this.step(pace.until ? "roll" : "bots", pace, { until: pace.until, onlyIfMoved: true });
  }

  /** Takes back the last press, or everything since a person's last answer. */
  undo(back: "step" | "answer" = "step"): Change<T> | undefined {
    if (!this.canUndo) return undefined;
    const { steps, head } = this.saved;
    const answered = back === "answer" ? steps.findLastIndex(({ cause }) => cause === "answer") : -1;
    const from = answered >= 0 ? answered : steps.findLastIndex(({ cause }) => cause !== "bots");
    const undone = steps.slice(from);
    const seen = { ...head.seen };
    for (const input of undone.flatMap(({ inputs }) => inputs))
      if ("drawn" in input && input.drawn) seen[input.drawn[0]] ??= input.drawn[1];
    const next = { ...head, seen, redo: [...head.redo, ...undone.reverse()] };
    const run = this.rerun(this.saved.origin, steps.slice(0, from), next);
    return this.commit({ ...run, events: [] }, from, [], next);
  }

  redo(): Change<T> | undefined {
    if (!this.canRedo) return undefined;
    const { steps, head } = this.saved;
    const from = head.redo.slice(0, -1).findLastIndex(({ cause }) => cause !== "bots") + 1;
    const again = head.redo.slice(from).reverse();
    return this.commit(this.rerun(head.opening, [...steps, ...again], head), steps.length, again, {
      ...head,
      redo: head.redo.slice(0, from),
    });
  }

  /** Takes in a change that was made to another copy of this match. */
  follow(change: Change<T>): void {
    applyChange(this.saved, change);
    this.now = this.rerun(change.head.opening, this.saved.steps, change.head);
  }

  /** An open offer was made earlier in the play than the stop, and must be checked against the state of that moment. */
  private stateAt({ optional, call, seat }: OpenQuestion): T["State"] {
    if (!optional) return this.state;
    const { head, steps } = this.saved;
    let then = this.state;
    const bots: Bot<T>[] = [];
    bots[seat] = (state) => {
      if (table.call === call) then = copyState(state);
      return undefined;
    };
    const table = this.tableAt(head.opening, inputsByPlay(steps, head.opening.play), head, { ...idle(), bots });
    table.run();
    return then;
  }

  private step(
    cause: Step["cause"],
    { bots = [], rollsFor, botAnswers = Number.POSITIVE_INFINITY }: Pace<T>,
    {
      given,
      first,
      until = "roll",
      onlyIfMoved,
    }: { given?: Input; first?: readonly number[] | "draw"; until?: Until; onlyIfMoved?: boolean } = {},
  ): Change<T> | undefined {
    const { steps, head } = this.saved;
    const last = steps[steps.length - 1];
    const plays = inputsByPlay(steps, head.opening.play);
    const inputs: Input[] = given ? [given] : [];
    if (given) addInput(plays, given);
    const finished: T["Event"][] = [];
    let throws = 0;
    let answers = 0;
    let read = this.openEvents.length;
    let notable = false;
    const sawNotable = (open: readonly T["Event"][]): boolean => {
      for (; read < finished.length + open.length; read++)
        notable ||= this.game.notable(read < finished.length ? finished[read] : open[read - finished.length]);
      return notable;
    };
    const driver: Driver<T> = {
      bots,
      whims: Random.resume(last.whims),
      settled: given && given.call < last.stop.call ? given : last.stop,
      throwFor: (seat, open) => {
        if (cause !== "roll") return undefined;
        if (first && throws === 0) return first;
        const enough = until === "roll" ? throws > 0 : until === "notable" && sawNotable(open);
        return enough || rollsFor?.(seat) === false ? undefined : "draw";
      },
      mayAnswer: () => answers < botAnswers,
      record: (input) => {
        inputs.push(input);
        if ("faces" in input) throws++;
        else answers++;
      },
    };
    const run = this.run(head.opening, plays, head, driver, finished);
    if (onlyIfMoved && inputs.length === 0) return undefined;
    const whims = driver.whims.save();
    const step: Step = {
      cause,
      // A server holds every step of every open match, so nothing spare is kept.
      inputs: inputs.slice(),
      stop: { play: run.opening.play, call: run.result ? 0 : run.table.call },
      whims: whims.every((word, at) => word === last.whims[at]) ? last.whims : whims,
    };
    return this.commit({ ...run, lastThrow: throws > 0 ? run.lastThrow : this.lastThrow }, steps.length, [step], {
      ...head,
      redo: [],
    });
  }

  private commit(run: Run<T>, stepsFrom: number, steps: readonly Step[], head: Head): Change<T> {
    const { opening, events, result } = run;
    const change: Change<T> = {
      stepsFrom,
      steps,
      eventsFrom: opening.eventCount - events.length,
      events,
      head: { ...head, opening },
      result,
    };
    applyChange(this.saved, change);
    this.now = run;
    return change;
  }

  private tableAt(opening: Position, plays: Map<number, Input[]>, head: Head, driver: Driver<T>): LiveTable<T> {
    return new LiveTable(
      this.game,
      copyState(opening.state, this.kit),
      opening,
      plays.get(opening.play) ?? [],
      head.seen,
      driver,
    );
  }

  private rerun(from: Position, steps: readonly Step[], head: Head): Run<T> {
    return this.run(from, inputsByPlay(steps, from.play), head, idle(), []);
  }

  private run(
    from: Position,
    plays: Map<number, Input[]>,
    head: Head,
    driver: Driver<T>,
    events: T["Event"][],
  ): Run<T> {
    let opening = from;
    let lastThrow: Thrown | undefined;
    for (;;) {
      const table = this.tableAt(opening, plays, head, driver);
      const result = this.game.result(table.state);
      const stopped = result !== undefined || !table.run();
      lastThrow = table.lastThrow ?? lastThrow;
      if (stopped) return { opening, events, table, lastThrow, result };
      events.push(...table.log);
      opening = {
        play: opening.play + 1,
        state: { ...table.state, kit: null },
        dice: table.dice.save(),
        choices: table.choices,
        eventCount: opening.eventCount + table.log.length,
      };
    }
  }
}
