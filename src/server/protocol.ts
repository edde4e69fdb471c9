/** What pages and the server say to each other. Types only. A refusal is a 4xx status with `{ error: sentence }`. */
import type { BotName, GameTypes, Occasion, Result, Setup, Team } from "../core/game.ts";
import type { Until, Waiting } from "../core/live/live-match.ts";
import type { Thrown } from "../core/live/live-table.ts";
import type { Rules } from "../core/rule-options.ts";
import type { Pair, Seat } from "../core/table.ts";

/** "person" is whoever makes the match, "friend" a seat kept open for someone who joins. */
export type SeatKind = "person" | "friend" | BotName;

/** `POST /api/matches` takes this and answers `{ id }`. */
export interface NewMatch {
  readonly game: string;
  /** A team file's JSON, or the name of a built-in or stored team. */
  readonly home?: unknown;
  readonly away?: unknown;
  readonly neutral?: boolean;
  /** There must be a winner. */
  readonly decisive?: boolean;
  readonly rules?: Rules;
  /** The id of stored house rules. */
  readonly house?: string;
  /** Seats past the end get `quick`. */
  readonly seats: readonly SeatKind[];
  readonly ownDice?: boolean;
  /** Only the owner may choose one. */
  readonly seed?: number;
}

/** `GET /api/matches` answers a list of these, latest first. `DELETE /api/matches/:id` is undone by `POST /api/matches/:id/restore`. */
export interface MatchSummary {
  readonly id: string;
  readonly game: string;
  readonly teams: Pair<Pick<Team, "name" | "colours">>;
  readonly score: Readonly<Pair<number>>;
  readonly clock: string;
  readonly finished: boolean;
  readonly shared: boolean;
  readonly myTurn: boolean;
  readonly updated: string;
}

/**
 * A team, or a set of house rules, as `/api/games/:game/teams` and `/api/games/:game/house-rules` list them. `GET /:id`
 * answers with the document itself; `POST` takes one and answers its entry, as `PUT /:id` does. `DELETE /:id` is undone
 * by `POST /:id/restore`. Built-in teams are listed too, and cannot be changed.
 */
export interface ShelfEntry {
  readonly id: string;
  readonly name: string;
  /** The league or season that it came with; `?group=` sets it. */
  readonly group: string;
  readonly colours?: Team["colours"];
  readonly builtIn: boolean;
}

export interface SeatInfo {
  readonly name: string;
  readonly kind: SeatKind;
  /** Who sits there, in a shared match. */
  readonly player?: string;
  readonly mine: boolean;
  readonly present: boolean;
  /** The match is waiting for this seat. */
  readonly awaited: boolean;
  /** Only for one's own seats. */
  readonly standing?: Rules;
}

/** The part of a match that never changes. */
export interface MatchIntro<T extends GameTypes = GameTypes> {
  readonly id: string;
  readonly game: string;
  readonly setup: Setup<T>;
  readonly occasion: Occasion<T>;
  /** The competition that it is a fixture of. */
  readonly competition?: { readonly id: string; readonly name: string };
}

/** A match as one visitor sees it now. */
export interface MatchFrame<T extends GameTypes = GameTypes> {
  readonly version: number;
  /** Keep this many of the events that you have, and add `events`. */
  readonly eventsFrom: number;
  readonly events: readonly T["Event"][];
  /** A spectator's. */
  readonly view: T["View"];
  /** For each of one's own seats, in a game with secrets. */
  readonly seatViews?: Readonly<Record<Seat, T["View"]>>;
  /** With the questions of one's own seats only. */
  readonly waiting: Waiting<T["Question"]>;
  readonly mayRoll: boolean;
  readonly lastThrow?: Thrown;
  readonly seats: readonly SeatInfo[];
  readonly host: boolean;
  readonly shared: boolean;
  readonly ownDice: boolean;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly result?: Result;
}

/** Sent over the match's WebSocket, or to `POST /api/matches/:id/moves`. */
export type Move =
  | { readonly kind: "roll"; readonly id: string; readonly faces?: readonly number[]; readonly until?: Until }
  | { readonly kind: "answer"; readonly id: string; readonly answer: unknown }
  /** The computer takes every decision that is left. */
  | { readonly kind: "finish" }
  | { readonly kind: "undo"; readonly version: number; readonly back?: "step" | "answer" }
  | { readonly kind: "redo"; readonly version: number }
  | { readonly kind: "seat"; readonly seat: Seat; readonly to: SeatKind }
  | { readonly kind: "standing"; readonly seat: Seat; readonly chosen: Rules }
  | { readonly kind: "ownDice"; readonly on: boolean };
