/** How people write what became of a match. */
import type { FixtureStatus } from "../../../competitions/real-season.ts";
import type { Pair } from "../../../core/table.ts";
import type { Outcome } from "../source.ts";

export const MOST_GOALS = 199;

const PAIR = String.raw`\d{1,3} ?[-–—−:] ?\d{1,3}`;
const PENALTIES = String.raw`(?:pen(?:s|alties)?\b\.?|p\b\.?|pso\b|i\.e\.)`;
const OVERTIME = String.raw`(?:a\.?e\.?t\b\.?|n\.v\.)`;
const REMARK = String.raw`\((?:${PAIR}|${PENALTIES}|${OVERTIME}|ht|on|[ ,;])+\)`;

/** "2-1", "2-1 (1-0)", "4-2 pen. 3-3 a.e.t. (2-2, 2-0)", "1-1 (aet, 4-3 pens)". */
export const SCORE = `(?:${PAIR} ?${PENALTIES},? )?${PAIR}(?:,? ?(?:${OVERTIME}|${REMARK}|${PAIR} ?${PENALTIES})){0,3}`;

const WHOLE_SCORE = new RegExp(`^${SCORE}$`, "i");
const SHOOT_OUT = new RegExp(`(${PAIR}) ?(?:on )?${PENALTIES}|\\(${PENALTIES} ?(${PAIR})`, "i");
const AFTER_OVERTIME = new RegExp(OVERTIME, "i");
const FLANKED = /^\((\d+)\) ?(\d+ ?[-–] ?\d+) ?\((\d+)\)$/;

function pairIn(text: string): Pair<number> {
  const [home, away] = text.match(/\d+/g) ?? [];
  return [Number(home), Number(away)];
}

export function readScore(written: string): Outcome | undefined {
  const text = written.replace(FLANKED, "$2 ($1-$3 pen.)");
  if (text.length > 80 || !WHOLE_SCORE.test(text)) return undefined;
  const kicks = SHOOT_OUT.exec(text);
  const score = pairIn(kicks ? text.replace(kicks[0], "") : text);
  if (!score.every((goals) => goals <= MOST_GOALS)) return undefined;
  return {
    score,
    ...(AFTER_OVERTIME.test(text) && { overtime: true }),
    ...(kicks && { shootOut: pairIn(kicks[0]) }),
  };
}

const STATUS_WORDS: readonly [FixtureStatus, RegExp][] = [
  ["awarded", /\b(awarded|awd|forfeit(ed)?|walk-?over|w\/o)\b/i],
  ["postponed", /\b(postponed|postp|ppd|pst|p ?[-–] ?p|rescheduled)\b/i],
  ["cancelled", /\b(cancell?ed|canc|not played|n\/p|c-c)\b/i],
  ["void", /\b(abandoned|abd|suspended|void(ed)?|annulled|a-a)\b/i],
  ["unplayed", /^(v|vs\.?|tb[acd]|ns|scheduled|timed|not started|upcoming|[-–?_ ]*:[-–?_ ]*|\? ?- ?\?)$/i],
];

export function statusIn(text: string): FixtureStatus | undefined {
  return STATUS_WORDS.find(([, words]) => words.test(text))?.[0];
}

/** A score beside "postponed" or "abandoned" is no result, and an award without one decides nothing. */
export function settle(outcome: Outcome | undefined, said?: FixtureStatus): Outcome & { status: FixtureStatus } {
  if (said && said !== "awarded") return { status: said };
  if (!outcome?.score) return { status: said ? "cancelled" : "unplayed" };
  return { ...outcome, status: said ?? "played" };
}
