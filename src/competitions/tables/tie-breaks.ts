import { plainName, unknownName } from "../../core/refusal.ts";

/** `score` stands for the game's own word: goals, runs. */
const LABELS = {
  difference: "{score} difference",
  ratio: "{score} average",
  scored: "{scores} scored",
  awayScored: "away {scores}",
  wins: "wins",
  meetingPoints: "head-to-head record",
  meetingDifference: "head-to-head {score} difference",
  meetingScored: "head-to-head {scores}",
  meetingAway: "head-to-head away {scores}",
  meetingsAgain: "head-to-head again among those still level",
  fairPlay: "fair play",
  lots: "lots",
} as const;

export type TieBreak = keyof typeof LABELS;
export const TIE_BREAKS = Object.keys(LABELS) as TieBreak[];

export function tieBreakLabel(tieBreak: TieBreak, scoreName: string): string {
  const scores = scoreName.toLowerCase();
  return LABELS[tieBreak].replace("{scores}", scores).replace("{score}", scores.replace(/s$/, ""));
}

export interface Preset {
  readonly key: string;
  readonly label: string;
  readonly tieBreaks: readonly TieBreak[];
  /** Competitions' names that imply it, once folded by `plainName`. */
  readonly names?: RegExp;
  /** The first year in which it applies. */
  readonly since?: number;
  /** Until this year a win earned two points. */
  readonly threePointsFrom?: number;
}

const MINI_TABLE: TieBreak[] = ["meetingPoints", "meetingDifference", "meetingScored"];

/** A name takes the first that fits it. */
export const PRESETS: readonly Preset[] = [
  { key: "goals", label: "Difference, then most scored", tieBreaks: ["difference", "scored"] },
  {
    key: "head-to-head",
    label: "Head-to-head first",
    tieBreaks: ["meetingPoints", "meetingDifference", "difference", "scored"],
  },
  {
    key: "world-cup-2026",
    label: "World Cup from 2026",
    tieBreaks: [...MINI_TABLE, "meetingsAgain", "difference", "scored", "fairPlay"],
    names: /world cup/,
    since: 2026,
  },
  {
    key: "world-cup",
    label: "World Cup to 2022",
    tieBreaks: ["difference", "scored", ...MINI_TABLE, "fairPlay"],
    names: /world cup/,
    threePointsFrom: 1994,
  },
  {
    key: "uefa",
    label: "European Championship",
    tieBreaks: [...MINI_TABLE, "meetingsAgain", "difference", "scored", "wins", "fairPlay"],
    names: /\beuro\b|european championship|\buefa\b/,
    threePointsFrom: 1995,
  },
  {
    key: "brazil",
    label: "Brazil",
    tieBreaks: ["wins", "difference", "scored", "meetingPoints", "fairPlay"],
    names: /bra[sz]il/,
    threePointsFrom: 1995,
  },
  {
    key: "italy",
    label: "Italy",
    tieBreaks: ["meetingPoints", "meetingDifference", "difference", "scored"],
    names: /\bital|\bserie [abc]\b/,
    threePointsFrom: 1994,
  },
  {
    key: "spain",
    label: "Spain",
    tieBreaks: ["meetingPoints", "meetingDifference", "meetingsAgain", "difference", "scored", "fairPlay"],
    names: /\bspain|\bspanish|\bespana|\bla ?liga\b|^(primera|segunda) division(?! de (?!espana))/,
    threePointsFrom: 1995,
  },
  {
    key: "portugal",
    label: "Portugal",
    tieBreaks: ["meetingPoints", "meetingDifference", "difference", "wins", "scored"],
    names: /\bportug|primeira liga/,
    threePointsFrom: 1995,
  },
  {
    key: "germany",
    label: "Germany",
    tieBreaks: ["difference", "scored", "meetingDifference", "meetingAway", "awayScored"],
    names: /\bgerman|\bdeutsch|bundesliga/,
    threePointsFrom: 1995,
  },
  {
    key: "france",
    label: "France",
    tieBreaks: ["difference", ...MINI_TABLE, "scored", "awayScored", "fairPlay"],
    names: /\bfrance|\bfrench|\bligue [12]\b/,
    threePointsFrom: 1994,
  },
  {
    key: "england",
    label: "England",
    tieBreaks: ["difference", "scored", "meetingPoints", "meetingAway"],
    names: /\bengl|^premier league/,
    since: 1976,
    threePointsFrom: 1981,
  },
  {
    key: "average",
    label: "Scored over conceded (England to 1976)",
    tieBreaks: ["ratio"],
    names: /\bengl/,
    threePointsFrom: 1981,
  },
];

function presetNamed(name: string, year = Number.POSITIVE_INFINITY): Preset | undefined {
  const plain = plainName(name).replace(/[-_.]/g, " ");
  const named = Number(plain.match(/\b(?:19|20)\d\d\b/)?.[0] ?? year);
  return PRESETS.find(({ names, since = 0 }) => names?.test(plain) && named >= since);
}

export function impliedPreset(name: string, year: number | undefined, byPoints: boolean): Preset {
  return byPoints ? (presetNamed(name, year) ?? PRESETS[0]) : PRESETS[1];
}

/** Reads a preset's key, a league's name, or tie-breaks separated by commas. */
export function readTieBreaks(text: string): readonly TieBreak[] {
  const squeezed = (word: string): string => plainName(word).replace(/[-_ ]/g, "");
  const preset = PRESETS.find(({ key }) => squeezed(key) === squeezed(text)) ?? presetNamed(text);
  if (preset) return preset.tieBreaks;
  const words = text.split(",");
  return words.map((word) => {
    const tieBreak = TIE_BREAKS.find((known) => squeezed(known) === squeezed(word));
    if (tieBreak) return tieBreak;
    throw unknownName("tie-break", word, words.length > 1 ? TIE_BREAKS : PRESETS.map(({ key }) => key));
  });
}
