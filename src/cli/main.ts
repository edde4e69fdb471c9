#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { version } from "../../package.json";
import { Refusal, unknownName } from "../core/refusal.ts";
import { printable } from "./printable.ts";

const COMMANDS: Record<string, string> = {
  serve: "open the table in a browser (the default)",
  play: "play one match in the terminal",
  simulate: "play many matches and sum them up",
  odds: "compute the chances of a soccer match",
  table: "show the real standings in a season's files",
  replay: "play a real season many times, beside what happened",
  season: "create, play, show, export and import stored competitions",
};
const BAD_INPUT = 2;

function chosenCommand([first, second]: readonly string[]): string | undefined {
  if (first === "help") return second;
  if (["-h", "--help", "-V", "--version"].includes(first)) return undefined;
  if (first === undefined || first.startsWith("-")) return "serve";
  if (!Object.hasOwn(COMMANDS, first)) throw unknownName("command", first, Object.keys(COMMANDS));
  return first;
}

async function main(): Promise<void> {
  const program = new Command("dugout")
    .description("A table for tabletop sports games that keeps the books.")
    .version(version)
    .exitOverride();
  const chosen = chosenCommand(process.argv.slice(2));
  for (const [name, summary] of Object.entries(COMMANDS)) {
    const command = program.command(name, { isDefault: name === "serve" }).description(summary);
    // Only the chosen command is loaded, which keeps start-up short.
    if (name === chosen) (await import(`./commands/${name}.ts`)).default(command);
  }
  await program.parseAsync();
}

// A reader such as `head` may leave before the output ends.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE") process.exit();
  throw error;
});

try {
  await main();
} catch (error) {
  if (error instanceof Refusal) console.error(printable(error.message));
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : BAD_INPUT;
}
