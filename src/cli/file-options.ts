import { type Command, InvalidArgumentError, Option } from "commander";
import type { ReadOptions } from "../formats/reader.ts";

export interface FileOptions extends Pick<ReadOptions, "year" | "league" | "dates"> {
  readonly same?: ReadOptions["names"];
}

function addName(text: string, earlier: ReadOptions["names"] = {}): ReadOptions["names"] {
  const equals = text.indexOf("=", 1);
  if (equals < 0) throw new InvalidArgumentError('Write it as NAME=TEAM, such as "Spurs=Tottenham Hotspur".');
  return { ...earlier, [text.slice(0, equals).trim()]: text.slice(equals + 1).trim() || null };
}

/** Adds the options that settle what a season's files leave open. `--year` is one of the common options. */
export function withFileOptions(command: Command): Command {
  return command
    .option("--league <NAME>", "the league to take from files that hold several")
    .addOption(new Option("--dates <ORDER>", "how to read 01/02/2024").choices(["day-first", "month-first"]))
    .option("--same <NAME=TEAM>", "one file's name for a team of the season; repeat it for more", addName);
}

export function readOptionsFrom({ year, league, dates, same }: FileOptions): ReadOptions {
  return { year, league, dates, names: same };
}
