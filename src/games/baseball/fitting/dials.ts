/** What cannot be worked out from the cards alone, and is set by trial games. */
import { STAT } from "../columns.ts";
import { BATTING_KEYS, type BattingLine, type Tactics } from "../real-season.ts";
import { clamp, share, sum } from "./arithmetic.ts";
import { errorsOf, lineOf, type SeasonLines, withCaught } from "./lines.ts";
import { realBunts } from "./rates.ts";
import type { Norms } from "./ratings.ts";
import { baseRuns } from "./runs.ts";
import { type TrialBooks, trialTotal } from "./trial.ts";

export interface Dials {
  /** As in `Era`, before rounding. */
  readonly running: number;
  readonly doublePlays: number;
  /** The share of each fielder's errors that his rating is to give. */
  readonly errors: number;
  readonly tactics: Tactics;
  /** Turns at bat in a game here for each real one: real games have fewer extra innings, and some are cut short. */
  readonly length: number;
}

export const FIRST_DIALS: Dials = {
  running: 0,
  doublePlays: 0,
  errors: 0.95,
  length: 1,
  tactics: { steal: 1, bunt: 1, walk: 1 },
};

/** What one step of each dial does: to runs, and to double plays for each runner. */
const RUNS_A_STEP = 0.008;
const OUTS_A_STEP = 0.004;
const RUNS_A_DOUBLE_PLAY_STEP = -0.0035;

/** Turns each dial by as much as the trial missed the real season. */
export function turnDials(dials: Dials, books: readonly TrialBooks[], { clubs }: SeasonLines, norms: Norms): Dials {
  const tried = lineOf(BATTING_KEYS, (key) => trialTotal(books, STAT[key]));
  if (tried.pa === 0) return dials;
  const players = clubs.flatMap((club) => club.players);
  const real = withCaught(players, norms.stealsMade);
  const realErrors = sum(clubs, errorsOf);
  const triedErrors = trialTotal(books, STAT.errors);
  const factor = (wanted: number, got: number): number => clamp(share(wanted * tried.pa, got * real.pa), 0.4, 2.5) || 1;
  const scaled = (dial: number, wanted: number, got: number): number =>
    Math.round(100 * clamp(dial * factor(wanted, got), 0.1, 10)) / 100;

  // Both are set beside the hits and walks that went with them, which takes most of the luck out of a short trial.
  const realOuts = sum(players, ({ pitching }) => pitching?.outs ?? 0);
  const triedOuts = trialTotal(books, STAT.outsPitched);
  const outsShort = outsOnBase(real, realOuts, realErrors) - outsOnBase(tried, triedOuts, triedErrors);
  const doublePlays = clamp(dials.doublePlays + outsShort / OUTS_A_STEP, -10, 10);
  const longer = share(triedOuts * sum(clubs, ({ games }) => games), realOuts * sum(books, ({ games }) => games));
  const length = clamp(1 + (longer - 1) * (1 - share(real.h + real.bb + real.hbp, real.pa)), 0.985, 1.025);
  const realYield = share(
    sum(clubs, ({ runs }) => runs),
    baseRuns({ ...real, ab: real.ab + (length - 1) * real.pa }, realErrors),
  );
  const runsShort = share(realYield, share(tried.r, baseRuns(tried, triedErrors))) - 1;
  const moreRunning =
    (runsShort - (doublePlays - Math.round(dials.doublePlays)) * RUNS_A_DOUBLE_PLAY_STEP) / RUNS_A_STEP;
  const { steal, bunt, walk } = dials.tactics;
  return {
    running: clamp(Math.round(dials.running + moreRunning), -18, 30),
    doublePlays: Math.round(doublePlays),
    length,
    errors: realErrors > 0 ? scaled(dials.errors, realErrors, triedErrors) : dials.errors,
    tactics: {
      steal: scaled(steal, real.sb, tried.sb),
      bunt: scaled(bunt, realBunts(real, real), tried.sh),
      walk: scaled(walk, real.ibb, tried.ibb),
    },
  };
}

/** For each runner: double plays and men thrown out, leaving aside those caught stealing. */
function outsOnBase({ ab, h, hr, bb, hbp, sh, sf, cs }: BattingLine, outs: number, errors: number): number {
  return share(outs - (ab - h + sh + sf - 0.7 * errors) - cs, h - hr + bb + hbp);
}
