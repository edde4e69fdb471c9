import * as z from "zod";
import { Refusal } from "./refusal.ts";

// The pages may not compile code, and a command runs too briefly to gain by it.
z.config({ jitless: true });

/** Validates at the edge. `what` opens the refusal, as in "The team file". */
export function shaped<Schema extends z.ZodType>(schema: Schema, value: unknown, what: string): z.output<Schema> {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const { path, message } = parsed.error.issues[0];
  const place = path.map((key) => (typeof key === "number" ? `#${key + 1}` : String(key))).join(" ");
  throw new Refusal(`${what} has a fault${place && ` at "${place}"`}: ${message.slice(0, 300).replace(/\.$/, "")}.`);
}

export function nameShape(longest = 80): z.ZodString {
  return z.string().trim().min(1).max(longest);
}

export function colourShape(): z.ZodString {
  return z.string().regex(/^#[0-9a-f]{6}$/i, "A colour is written like #c8102e");
}
