/** Dates in running text, where the year is often left for the reader to work out. */
import { daysBetween } from "../../../competitions/calendar.ts";
import { isoDate, monthNumber } from "../../dates.ts";
import { yearIn } from "./labels.ts";

const WEEKDAYS = ["sun", "mon", "tue", "wed", "thu", "fri", "sat"];
const WEEKDAY = `(?<weekday>${WEEKDAYS.join("|")})(?:day|s|sday|nesday|rs?|rsday|urday)?\\.?,? +`;
const MONTH =
  "(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\\.?";
const DAY = "\\d{1,2}(?:st|nd|rd|th|\\.)?";
const YEAR = "(?:,? +|/)(?:1[89]|20)\\d\\d(?! \\p{L})|,? (?:19|20)\\d\\d";
const FULL = `\\d{4}[-/.]\\d\\d?[-/.]\\d\\d?|\\d\\d?[-/.](?:\\d\\d?|${MONTH})[-/.]\\d\\d(?:\\d\\d)?`;
const WORDED = `(?<worded>${MONTH}[ /]+${DAY}|${DAY} +${MONTH}|\\d\\d?\\.\\d\\d?\\.)(?<year>${YEAR})?`;
const LEADING_DATE = new RegExp(`^\\[?(?:${WEEKDAY})?(?:(?<full>${FULL})|${WORDED})\\]?(?:[\\s,;:|]+|$)`, "iu");

export interface WrittenDate {
  /** With its year, for `readDates`. */
  readonly full?: string;
  readonly month?: number;
  readonly day?: number;
  readonly weekday?: number;
}

/** The date that a line opens with, if any, and the rest of the line. */
export function takeDate(line: string): [WrittenDate | undefined, string] {
  const found = LEADING_DATE.exec(line);
  if (!found?.groups) return [undefined, line];
  const { full, worded, year, weekday } = found.groups;
  const rest = line.slice(found[0].length);
  if (full || year) return [{ full: full ?? worded + year }, rest];
  const [day, numbered] = worded.match(/\d+/g)?.map(Number) ?? [];
  const month = numbered ?? monthNumber(worded.replace(/^\S*\d\S* +/, ""));
  return [{ month, day, weekday: WEEKDAYS.indexOf(weekday?.toLowerCase()) }, rest];
}

/** A date without a year falls on its weekday, in the title's season, and near the date before it. */
export function completeDate(
  { month = 0, day = 0, weekday }: WrittenDate,
  title: string | undefined,
  previous: string | undefined,
): string | undefined {
  const first = yearIn(title);
  const last = previous ? Number(previous.slice(0, 4)) : first;
  if (last === undefined) return undefined;
  const twoYears = first !== undefined && /\d[/–-]\d/.test(title ?? "");
  const years = twoYears ? [first, first + 1] : previous ? [last - 1, last, last + 1] : [last];
  const dates = years.flatMap((year) => isoDate(year, month, day) ?? []);
  const onWeekday = dates.filter((date) => new Date(date).getUTCDay() === weekday);
  // Lists run forward, though a postponed match may send them back some months.
  const near = twoYears && (month < 6 || month > 8 || !previous) ? `${first}-12-15` : (previous ?? `${last}-07-01`);
  const gap = (date: string): number => Math.abs(daysBetween(near, date) - 30);
  return (onWeekday.length > 0 ? onWeekday : dates).sort((a, b) => gap(a) - gap(b))[0];
}
