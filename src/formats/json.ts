import { isTooDeep, MOST_NESTING } from "../core/nesting.ts";
import { Refusal } from "../core/refusal.ts";

export function readJson(text: string, name: string): unknown {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw new Refusal(`"${name}" is not valid JSON: ${syntaxFault(text, (error as Error).message)}.`);
  }
  if (isTooDeep(value)) throw new Refusal(`The nesting of "${name}" is over the limit of ${MOST_NESTING}.`);
  return value;
}

function syntaxFault(text: string, message: string): string {
  const position = Number(/at position (\d+)/.exec(message)?.[1] ?? Number.NaN);
  if (/end of JSON/.test(message) || position >= text.trimEnd().length) return "it is cut short";
  const cause = message.replace(/( in JSON)? at position.*| is not valid JSON$/s, "").replace(/\s+/g, " ");
  return Number.isNaN(position) ? cause : `on line ${text.slice(0, position).split("\n").length}, ${cause}`;
}
