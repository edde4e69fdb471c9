import { Refusal } from "../core/refusal.ts";
import { LIMITS, refuseOver } from "./limits.ts";

export function readJson(text: string, name: string): unknown {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw new Refusal(`"${name}" is not valid JSON: ${syntaxFault(text, (error as Error).message)}.`);
  }
  checkNesting(value, 0, `The nesting of "${name}"`);
  return value;
}

function checkNesting(value: unknown, depth: number, what: string): void {
  if (typeof value !== "object" || value === null) return;
  refuseOver(LIMITS.jsonDepth, depth + 1, what);
  for (const inner of Object.values(value)) checkNesting(inner, depth + 1, what);
}

function syntaxFault(text: string, message: string): string {
  const position = Number(/at position (\d+)/.exec(message)?.[1] ?? Number.NaN);
  if (/end of JSON/.test(message) || position >= text.trimEnd().length) return "it is cut short";
  const cause = message.replace(/( in JSON)? at position.*| is not valid JSON$/s, "").replace(/\s+/g, " ");
  return Number.isNaN(position) ? cause : `on line ${text.slice(0, position).split("\n").length}, ${cause}`;
}
