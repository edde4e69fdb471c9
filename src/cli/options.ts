import { type Command, InvalidArgumentError, Option } from "commander";
import { BOT_NAMES, type BotName } from "../core/game.ts";
import type { Rules } from "../core/rule-options.ts";
import type { Pair } from "../core/table.ts";
import { MOST_WORKERS, WorkerPool } from "../simulation/pool.ts";

export interface CommonOptions {
  readonly seed?: number;
  readonly workers?: number;
  readonly data?: string;
  readonly database?: string;
  readonly rule?: Rules;
  /** The path of a house-rules file. */
  readonly house?: string;
  readonly bots?: Pair<BotName>;
  readonly neutral?: boolean;
  readonly year?: number;
  readonly json?: boolean;
}

/** A parser for an option that takes a whole number. */
export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const number = text.trim() === "" ? Number.NaN : Number(text.replace(/[,_](?=\d{3}(\D|$))/g, ""));
    if (Number.isInteger(number) && number >= least && number <= most) return number;
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

function addRule(text: string, earlier: Rules = {}): Rules {
  const equals = text.indexOf("=");
  if (equals < 1) throw new InvalidArgumentError("Write a rule as KEY=VALUE, such as push=off.");
  return { ...earlier, [text.slice(0, equals).trim()]: text.slice(equals + 1).trim() };
}

function readBots(text: string): Pair<BotName> {
  const bots = text.split(",").map((name) => BOT_NAMES.find((known) => known === name.trim().toLowerCase()));
  const [home, away] = [bots[0], bots.at(-1)];
  if (!home || !away || bots.length > 2) throw new InvalidArgumentError(`Give HOME,AWAY from ${BOT_NAMES.join(", ")}.`);
  return [home, away];
}

function commonOptions(): Record<keyof CommonOptions, Option> {
  return {
    seed: new Option("--seed <N>", "one seed gives one result").argParser(
      wholeNumber(-Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER),
    ),
    workers: new Option("--workers <N>", "threads to use (default: one a core)").argParser(
      wholeNumber(1, MOST_WORKERS),
    ),
    data: new Option("--data <DIR>", "where matches and teams are kept (default: DUGOUT_DATA, else your data folder)"),
    database: new Option("--database <URL>", "keep them in PostgreSQL instead"),
    rule: new Option("--rule <KEY=VALUE>", "a rule option; repeat it for more").argParser(addRule),
    house: new Option("--house <FILE>", "house rules exported from the workshop"),
    bots: new Option("--bots <HOME,AWAY>", `computer managers: ${BOT_NAMES.join(", ")} (default: quick)`).argParser(
      readBots,
    ),
    neutral: new Option("--neutral", "play on neutral ground"),
    year: new Option("--year <N>", "the season to take from files that hold several").argParser(
      wholeNumber(1800, 2999),
    ),
    json: new Option("--json", "print one JSON value and nothing else"),
  };
}

/** Adds the common options. Those that do not apply are accepted unlisted, so that a script can pass one set to every command. */
export function withOptions(command: Command, ...applying: (keyof CommonOptions)[]): Command {
  for (const [key, option] of Object.entries(commonOptions()))
    command.addOption(option.hideHelp(!applying.some((name) => name === key)));
  return command;
}

/** Runs `work` with the threads that `--workers` asks for. One worker is this thread. */
export async function withPool<Value>(
  { workers }: CommonOptions,
  work: (pool: WorkerPool) => Promise<Value>,
): Promise<Value> {
  const pool = new WorkerPool(workers === 1 ? 0 : workers);
  try {
    return await work(pool);
  } finally {
    await pool.close();
  }
}
