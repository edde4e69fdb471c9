import type { Prompt } from "../../core/game.ts";
import { ACTION_CARDS } from "./action-cards.ts";
import { knownOpponents, runningValue, valueRange } from "./common.ts";
import { DERBY_CARDS } from "./derby-cards.ts";
import { LIMIT, sameTactic, TACTICS, type Tactic } from "./field.ts";
import type { DerbyAnswer, DerbyKit, DerbyQuestion, DerbyView } from "./types.ts";
import { clockOf, effectText, figure, MOVE_NAMES, rangeText, tacticName } from "./words.ts";

function cardLabel(card: number): string {
  const { name, type, number } = ACTION_CARDS[card];
  return `${name} (${MOVE_NAMES[type]} ${number})`;
}

function outlook(seen: DerbyView, tactic: Tactic): string {
  if (!seen.plan) return tacticName(tactic);
  const range = rangeText(...valueRange(seen, tactic));
  return `${tacticName(tactic)}: ${range}${sameTactic(tactic, seen.plan) ? " (the plan)" : ""}`;
}

function aim(seen: DerbyView): string {
  return `The team must be worth more than ${figure(knownOpponents(seen))} and less than ${LIMIT}.`;
}

export function prompt(_kit: DerbyKit, seen: DerbyView, question: DerbyQuestion): Prompt<DerbyAnswer> {
  if (!("cards" in question))
    return {
      text: `${question.kind === "plan" ? "Announce a plan." : "Give your pep talk and lock your choices."} ${aim(seen)}`,
      choices: TACTICS.map((tactic) => ({ label: outlook(seen, tactic), answer: tactic })),
    };
  const label = (card: number): string => {
    const star = card === seen.hand?.star ? ", your star" : "";
    const value = seen.plan ? `: takes the plan to ${figure(runningValue(seen, seen.plan, ACTION_CARDS[card]))}` : "";
    return cardLabel(card) + star + value;
  };
  return {
    text: `Play a card face ${question.kind === "faceUp" ? "up" : "down"}. ${aim(seen)}`,
    choices: question.cards.map((card) => ({ label: label(card), answer: { card } })),
  };
}

export function sketch({ teams, footballers }: DerbyKit, seen: DerbyView): string[] {
  const who = (player: number): string => `${footballers[player].name} (${footballers[player].number})`;
  const lines = [`${teams[0].name} ${seen.score.join("–")} ${teams[1].name}, ${clockOf(seen)}`];
  const booked = seen.bookings.flatMap((booking, player) => (booking === "none" ? [] : [`${who(player)} ${booking}`]));
  if (booked.length > 0) lines.push(`Booked: ${booked.join(", ")}`);
  if (seen.phase !== "lockerRoom") return lines;
  if (seen.omen) {
    const { name, effect } = DERBY_CARDS[seen.omen.card];
    lines.push(`Derby card: ${name} (${effectText(effect)}), and one hidden`);
  }
  for (const { player, card } of seen.faceUp) lines.push(`  ${who(player)}: ${cardLabel(card)}`);
  for (const { player, type } of seen.faceDown) lines.push(`  ${who(player)}: a ${MOVE_NAMES[type]}, face down`);
  if (seen.plan) lines.push(...TACTICS.map((tactic) => outlook(seen, tactic)));
  return lines;
}
