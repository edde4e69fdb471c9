import { digest } from "../../core/random.ts";

const [NAVY, BLUE, RED, ORANGE, GOLD] = ["#14284b", "#134a9e", "#b8202e", "#e8641b", "#f2b632"];
const [GREEN, BLACK, WHITE, TEAL, PURPLE] = ["#0d5138", "#1d1d1f", "#f7f5ef", "#0b7f86", "#3f2a75"];

/** By Lahman's code for the franchise. */
const COLOURS: Readonly<Record<string, readonly [string, string]>> = {
  ANA: [RED, NAVY],
  ARI: [RED, BLACK],
  ATL: [NAVY, RED],
  BAL: [ORANGE, BLACK],
  BOS: [RED, NAVY],
  CHC: [BLUE, RED],
  CHW: [BLACK, WHITE],
  CIN: [RED, WHITE],
  CLE: [NAVY, RED],
  COL: [PURPLE, WHITE],
  DET: [NAVY, ORANGE],
  FLA: [TEAL, BLACK],
  HOU: [ORANGE, NAVY],
  KCR: [BLUE, GOLD],
  LAD: [BLUE, WHITE],
  MIL: [NAVY, GOLD],
  MIN: [NAVY, RED],
  NYM: [BLUE, ORANGE],
  NYY: [NAVY, WHITE],
  OAK: [GREEN, GOLD],
  PHI: [RED, BLUE],
  PIT: [BLACK, GOLD],
  SDP: ["#47321f", GOLD],
  SEA: [TEAL, NAVY],
  SFG: [BLACK, ORANGE],
  STL: [RED, GOLD],
  TBD: [NAVY, "#8fbce6"],
  TEX: [BLUE, RED],
  TOR: [BLUE, WHITE],
  WSN: [RED, BLUE],
};

/** A franchise that is gone borrows the colours of one that is not. */
export function coloursOf(franchise: string): readonly [string, string] {
  const all = Object.values(COLOURS);
  return Object.hasOwn(COLOURS, franchise) ? COLOURS[franchise] : all[(digest(franchise) >>> 0) % all.length];
}
