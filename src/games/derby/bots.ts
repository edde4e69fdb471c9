/** Each bot is handed its own seat's view, and never the state. */
import type { Bot, BotName } from "../../core/game.ts";
import type { Random } from "../../core/random.ts";
import { ACTION_CARDS } from "./action-cards.ts";
import { knownOpponents, runningValue, view } from "./common.ts";
import { HIGHEST_NUMBER, LIMIT, moveValue, passes, TACTICS, type Tactic } from "./field.ts";
import { type DerbyTypes, type DerbyView, FACE_DOWN } from "./types.ts";

export interface Temperament {
  /** How many times in a hundred a footballer plays the star, whatever the team needs. */
  readonly vanity: number;
  /** Whether the Coach thinks again after the face-down cards. */
  readonly adapts: boolean;
}

/** The card that best steers the plan to the middle of the gap. Those who play face down each go a share of the way. */
function forTheTeam(seen: DerbyView, plan: Tactic, cards: readonly number[], sharing: number): number {
  const now = runningValue(seen, plan);
  const wanted = now + ((knownOpponents(seen) + LIMIT) / 2 - now) / sharing;
  const misses = cards.map((card) => Math.abs(runningValue(seen, plan, ACTION_CARDS[card]) - wanted));
  return cards[misses.indexOf(Math.min(...misses))];
}

/** In how many ways the face-down Numbers, each less one, can add up to each total. */
const WAYS = Array.from({ length: FACE_DOWN }).reduce<number[]>(
  (ways) => {
    const next = new Array<number>(ways.length + HIGHEST_NUMBER - 1).fill(0);
    for (const [total, count] of ways.entries())
      for (let step = 0; step < HIGHEST_NUMBER; step++) next[total + step] += count;
    return next;
  },
  [1],
);

/** The least and the most that the team could be worth once the face-down cards are turned. */
export function valueRange(seen: DerbyView, tactic: Tactic): [least: number, most: number] {
  let least = runningValue(seen, tactic);
  for (const { type } of seen.faceDown)
    least += Math.min(moveValue({ type, number: 1 }, tactic), moveValue({ type, number: HIGHEST_NUMBER }, tactic));
  return [least, least + seen.faceDown.length * (HIGHEST_NUMBER - 1)];
}

/** The tactic that passes most often if every face-down Number is as likely as any other. */
function likeliest(seen: DerbyView): Tactic {
  const opponents = knownOpponents(seen);
  const chances = TACTICS.map((tactic) => {
    const [least] = valueRange(seen, tactic);
    return WAYS.reduce((sum, ways, above) => (passes(least + above, opponents) ? sum + ways : sum), 0);
  });
  return TACTICS[chances.indexOf(Math.max(...chances))];
}

export function botWith({ vanity, adapts }: Temperament): Bot<DerbyTypes> {
  return (state, seat, question, random: Random) => {
    const seen = view(state, seat);
    const { plan, hand } = seen;
    if (!plan) return random.pick(TACTICS);
    if (!("cards" in question)) return adapts ? likeliest(seen) : plan;
    if (hand?.star != null && random.below(100) < vanity) return { card: hand.star };
    return { card: forTheTeam(seen, plan, question.cards, question.kind === "faceDown" ? FACE_DOWN : 1) };
  };
}

export const bots: Readonly<Record<BotName, Bot<DerbyTypes>>> = {
  random: (_state, _seat, question, random) =>
    "cards" in question ? { card: random.pick(question.cards) } : random.pick(TACTICS),
  quick: botWith({ vanity: 50, adapts: true }),
  strong: botWith({ vanity: 0, adapts: false }),
};
