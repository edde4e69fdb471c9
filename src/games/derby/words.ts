/** The game's terms, spelt one way for the terminal, the commentary and the pages. */

import { HOME } from "../../core/table.ts";
import { signed } from "../../core/wording.ts";
import { type Effect, type Half, LIMIT, type MoveType, type Reckoning, type Tactic } from "./field.ts";
import type { DerbyView } from "./types.ts";

export const MOVE_NAMES: Readonly<Record<MoveType, string>> = {
  placement: "Tactical placement",
  feat: "Technical feat",
};

export const HALF_NAMES: Readonly<Record<Half, string>> = { 1: "First half", 2: "Second half" };

export function tacticName({ approach, style }: Tactic): string {
  return `${approach === "offensive" ? "Offensive" : "Defensive"} ${style}`;
}

export function whistleName(half: Half, closing: boolean): string {
  if (half === 1) return closing ? "End of first half" : "Starting whistle";
  return closing ? "Final whistle" : "Second half";
}

/** With a true minus sign. */
export function figure(value: number): string {
  return value < 0 ? `−${-value}` : String(value);
}

export function rangeText(least: number, most: number): string {
  return least === most ? figure(least) : `${figure(least)} to ${figure(most)}`;
}

export function effectText(effect: Effect): string {
  switch (effect.kind) {
    case "opponents":
      return `Opponents ${signed(effect.by)}`;
    case "undo":
      return `Undoes ${effect.number ? `a Number ${effect.number}` : "the highest"} ${MOVE_NAMES[effect.type]}`;
    case "yellow":
      return "Yellow card";
    case "red":
      return "Red card";
    case "roles":
      return "Role swap";
    case "goal":
      return effect.side === HOME ? "We score a Derby goal" : "They score a Derby goal";
    case "disallow":
      return `One of ${effect.side === HOME ? "our" : "their"} goals is disallowed`;
  }
}

export function verdict({ team, opponents, passed }: Reckoning): string {
  if (passed) return `${figure(team)} beats their ${figure(opponents)} and stays under ${LIMIT}`;
  return team >= LIMIT ? `${team} is not under ${LIMIT}` : `${figure(team)} does not beat their ${figure(opponents)}`;
}

export function clockOf({ phase, half, minute }: DerbyView): string {
  if (phase === "field") return `${Math.max(1, minute)}'`;
  if (phase === "fullTime") return "Full time";
  return phase === "lockerRoom" && half === 1 ? "Locker room" : "Half-time";
}
