/** A bot reads what everyone knows and its own hand, and nothing else. */
import { best } from "../../core/arithmetic.ts";
import type { Bot, BotName } from "../../core/game.ts";
import { ACTION_CARDS } from "./action-cards.ts";
import { knownOpponents, runningValue, valueRange } from "./common.ts";
import { HIGHEST_NUMBER, LIMIT, passes, sameTactic, TACTICS, type Tactic } from "./field.ts";
import { type DerbyTypes, type DerbyView, FACE_DOWN, playerAt } from "./types.ts";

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
  return best(cards, (card) => -Math.abs(runningValue(seen, plan, ACTION_CARDS[card]) - wanted));
}

/** In how many ways the face-down cards can be worth each amount more than their least. */
const WAYS = waysToAddUp(FACE_DOWN);

function waysToAddUp(cards: number): number[] {
  if (cards === 0) return [1];
  const fewer = waysToAddUp(cards - 1);
  const ways = new Array<number>(fewer.length + HIGHEST_NUMBER - 1).fill(0);
  for (const [total, count] of fewer.entries())
    for (let step = 0; step < HIGHEST_NUMBER; step++) ways[total + step] += count;
  return ways;
}

/** The tactic that passes most often if each face-down Number is as likely as any other. A tie keeps the plan. */
function likeliest(seen: DerbyView, plan: Tactic): Tactic {
  const opponents = knownOpponents(seen);
  return best(TACTICS, (tactic) => {
    const [low, high] = valueRange(seen, tactic);
    // An open undo may narrow the range, so the ways are laid about its middle.
    const least = (low + high - (WAYS.length - 1)) / 2;
    const ways = WAYS.reduce((sum, count, more) => (passes(least + more, opponents) ? sum + count : sum), 0);
    return sameTactic(tactic, plan) ? ways + 0.5 : ways;
  });
}

export function botWith({ vanity, adapts }: Temperament): Bot<DerbyTypes> {
  return ({ common: seen, hands }, seat, question, random) => {
    const { plan } = seen;
    if (!plan) return random.pick(TACTICS);
    if (!("cards" in question)) return adapts ? likeliest(seen, plan) : plan;
    const { star } = hands[playerAt(seat)];
    if (star !== null && random.below(100) < vanity) return { card: star };
    return { card: forTheTeam(seen, plan, question.cards, question.kind === "faceDown" ? FACE_DOWN : 1) };
  };
}

export const bots: Readonly<Record<BotName, Bot<DerbyTypes>>> = {
  random: (_state, _seat, question, random) =>
    "cards" in question ? { card: random.pick(question.cards) } : random.pick(TACTICS),
  quick: botWith({ vanity: 50, adapts: true }),
  strong: botWith({ vanity: 0, adapts: false }),
};
