import * as z from "zod";

const count = z.int().min(0).max(1_000_000).default(0);
const counts = <Key extends string>(...keys: Key[]): z.ZodObject<Record<Key, typeof count>> =>
  z.object(Object.fromEntries(keys.map((key) => [key, count])) as Record<Key, typeof count>);

const batting = counts(
  "g",
  "pa",
  "ab",
  "r",
  "h",
  "doubles",
  "triples",
  "hr",
  "rbi",
  "bb",
  "ibb",
  "hbp",
  "so",
  "sb",
  "cs",
  "sh",
  "sf",
  "gidp",
);
const pitching = counts(
  "g",
  "gs",
  "cg",
  "gf",
  "w",
  "l",
  "sv",
  "outs",
  "faced",
  "h",
  "r",
  "er",
  "hr",
  "bb",
  "ibb",
  "hbp",
  "so",
  "wp",
  "bk",
);

/** What a player really did for one club. */
export const realLine = z.object({
  batting: batting.optional(),
  pitching: pitching.optional(),
  /** Games at each position. */
  games: counts("P", "C", "1B", "2B", "3B", "SS", "LF", "CF", "RF", "DH").optional(),
});

/** The games that a club really played, and its whole league's batting. */
export const realLeague = z.object({ games: count, batting });

export type BattingLine = z.output<typeof batting>;
export type PitchingLine = z.output<typeof pitching>;
export type RealLine = z.output<typeof realLine>;
export type RealLeague = z.output<typeof realLeague>;
