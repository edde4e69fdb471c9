import type { Bot, BotName, Game } from "../core/game.ts";
import type { Waiting } from "../core/live/live-match.ts";
import type { Rules } from "../core/rule-options.ts";
import type { Seat } from "../core/table.ts";

/** "person" is whoever makes the match, "friend" a seat kept open for someone who joins. */
export type SeatKind = "person" | "friend" | BotName;

/** Who is in a seat. With neither a holder nor a bot, it is open. */
export interface Chair {
  /** A visitor's id. The seat stays theirs while a bot covers it. */
  holder?: string;
  player?: string;
  bot?: BotName;
  standing?: Rules;
  /** The other players may throw this seat's dice. */
  rollForMe?: boolean;
  ownDice?: boolean;
  /** How many of its throws were typed in. */
  typed?: number;
}

/** Something that one player may not do alone. */
export interface Petition {
  /** The version at which it was made. */
  readonly id: number;
  readonly by: string;
  readonly wish: "undo" | "undoAnswer" | "redo" | "finish" | "ownDice";
  /** Those who have yet to agree. */
  undecided: string[];
  declined?: boolean;
}

/** All about a live match that its rules do not know. */
export interface Sitting {
  readonly chairs: Chair[];
  /** The host types the dice. */
  ownDice: boolean;
  shared: boolean;
  /** The version that a person's latest move made. */
  moved: number;
  /** Seconds allowed for each turn. */
  timer?: number;
  /** When the turn that is waiting at `stop` runs out. */
  deadline?: { readonly stop: string; readonly at: number };
  petition?: Petition;
}

export function chairFor(kind: SeatKind, host: string): Chair {
  return kind === "person" ? { holder: host } : kind === "friend" ? {} : { bot: kind };
}

export function kindOf({ holder, bot }: Chair): SeatKind {
  return bot ?? (holder ? "person" : "friend");
}

/** The visitor who is playing a seat just now. */
export function playerIn({ holder, bot }: Chair): string | undefined {
  return bot ? undefined : holder;
}

export function playersOf({ chairs }: Sitting): string[] {
  return [...new Set(chairs.flatMap((chair) => playerIn(chair) ?? []))];
}

/** Who may throw a seat's dice. Nothing throws by itself, so that somebody sees every roll. */
export function throwersFor(sitting: Sitting, seat: Seat, host: string): string[] {
  const chair = sitting.chairs[seat];
  if (!chair.bot && !chair.rollForMe) return chair.holder ? [chair.holder] : [];
  const players = playersOf(sitting);
  return players.length > 0 ? players : [host];
}

/** The seats that a match cannot go on without. */
export function awaitedSeats({ roll, questions }: Waiting): Seat[] {
  return roll ? [roll.seat] : questions.filter(({ optional }) => !optional).map(({ seat }) => seat);
}

export function awaitedVisitors(sitting: Sitting, waiting: Waiting, host: string): string[] {
  const turn = waiting.roll
    ? throwersFor(sitting, waiting.roll.seat, host)
    : awaitedSeats(waiting).flatMap((seat) => playerIn(sitting.chairs[seat]) ?? []);
  return [...new Set([...turn, ...(sitting.petition?.undecided ?? [])])];
}

/** The bot or the standing answers of each seat that has them. */
export function botsOf(game: Game, chairs: readonly Chair[]): (Bot | undefined)[] {
  return chairs.map(({ bot, standing }) => (bot ? game.bots[bot] : standing && game.standing?.bot(standing)));
}
