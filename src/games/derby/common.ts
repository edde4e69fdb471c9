/** What everyone at the table knows, and how each event adds to it. */
import { AWAY, HOME, type Side, type Viewer } from "../../core/table.ts";
import { ACTION_CARDS } from "./action-cards.ts";
import { DERBY_CARDS } from "./derby-cards.ts";
import type { Effect } from "./field.ts";
import {
  book,
  GOAL_CARDS,
  HIGHEST_NUMBER,
  type Move,
  moveValue,
  opponentsValue,
  type Tactic,
  teamValue,
  undoneMoves,
} from "./field.ts";
import {
  COACH,
  type Common,
  type DerbyEvent,
  type DerbyKit,
  type DerbyState,
  type DerbyView,
  FACE_DOWN,
  type HalfReport,
  type Play,
  playerAt,
  type StarPlay,
  type Turned,
} from "./types.ts";

const HALF_MINUTES = 45;

export function beforeTheMatch({ footballers }: DerbyKit): Common {
  return {
    half: 1,
    phase: "lockerRoom",
    minute: 0,
    score: [0, 0],
    order: [],
    omen: null,
    plan: null,
    faceUp: [],
    faceDown: [],
    tactic: null,
    turned: [],
    reports: [],
    bookings: footballers.map(() => "none"),
    glory: footballers.map(() => 0),
    goals: [],
  };
}

export function witness(kit: DerbyKit, common: Common, event: DerbyEvent): void {
  switch (event.kind) {
    case "lockerRoom":
      common.phase = "lockerRoom";
      common.half = event.half;
      common.order = event.order;
      common.omen = common.plan = common.tactic = null;
      common.faceUp = [];
      common.faceDown = [];
      common.turned = [];
      break;
    case "omen":
      common.omen = event;
      break;
    case "plan":
      common.plan = event.tactic;
      break;
    case "faceUp":
      common.faceUp.push(event);
      break;
    case "faceDown":
      common.faceDown = event.plays;
      break;
    case "pepTalk":
      common.tactic = event.tactic;
      break;
    case "report":
      common.phase = common.half === 1 ? "halfTime" : "fullTime";
      common.reports.push(event.report);
      for (const play of event.report.plays) common.glory[play.player] += gloryOf(event.report, play);
      break;
    default:
      witnessTurned(kit, common, event);
  }
}

function witnessTurned(kit: DerbyKit, common: Common, card: Turned): void {
  common.phase = "field";
  common.minute = (common.half - 1) * HALF_MINUTES + minuteOf(kit, common, card);
  common.turned.push(card);
  if (card.kind === "goal") score(common, card.side, card.player);
  if (card.kind !== "derby") return;
  const { effect } = DERBY_CARDS[card.card];
  const player = card.players[0];
  if (effect.kind === "goal") score(common, effect.side, player);
  if (effect.kind === "yellow" || effect.kind === "red")
    common.bookings[player] = book(common.bookings[player], effect.kind);
}

function score(common: Common, side: Side, player: number): void {
  common.score[side]++;
  common.goals.push({ side, player });
}

/** Spread over the largest deck there could be, since the true size would give a disallowed goal away. */
function minuteOf(kit: DerbyKit, { half, turned }: Common, card: Turned): number {
  if (card.kind === "whistle") return card.closing ? HALF_MINUTES : 0;
  const most = kit.footballers.length + (kit.derbyCards ? 2 : 0) + GOAL_CARDS[half][0] + GOAL_CARDS[half][1];
  return Math.round((turned.length * (HALF_MINUTES - 1)) / most);
}

export function review(kit: DerbyKit, events: readonly DerbyEvent[]): DerbyView {
  const common = beforeTheMatch(kit);
  for (const event of events) witness(kit, common, event);
  return common;
}

export function view({ common, hands, plays }: DerbyState, viewer: Viewer): DerbyView {
  if (viewer === "spectator" || viewer === COACH) return common;
  const me = playerAt(viewer);
  return { hand: hands[me], played: plays.find(({ player }) => player === me), ...common };
}

/** The footballers who play face down. */
export function lastToPlay({ order }: DerbyView): number[] {
  return order.slice(-FACE_DOWN);
}

export function movesOf(plays: readonly Play[]): Move[] {
  const moves: Move[] = [];
  for (const { card } of plays) moves.push(ACTION_CARDS[card]);
  return moves;
}

export function effectsOf(derbyCards: readonly number[]): Effect[] {
  return derbyCards.map((card) => DERBY_CARDS[card].effect);
}

function openEffects({ omen }: DerbyView): Effect[] {
  return omen ? [DERBY_CARDS[omen.card].effect] : [];
}

/** The team's value in the Locker room, from the cards that lie face up and any `more` that one has in mind. */
export function runningValue(seen: DerbyView, tactic: Tactic, ...more: Move[]): number {
  const moves = movesOf(seen.faceUp);
  for (const move of more) moves.push(move);
  return teamValue(moves, undoneMoves(moves, openEffects(seen)), tactic);
}

/** The least and the most that the face-down cards could bring the running value to. */
export function valueRange(seen: DerbyView, tactic: Tactic): [least: number, most: number] {
  const worst: Move[] = [];
  const best: Move[] = [];
  for (const { type } of seen.faceDown) {
    const low = { type, number: 1 };
    const high = { type, number: HIGHEST_NUMBER };
    const rising = moveValue(low, tactic) < moveValue(high, tactic);
    worst.push(rising ? low : high);
    best.push(rising ? high : low);
  }
  return [runningValue(seen, tactic, ...worst), runningValue(seen, tactic, ...best)];
}

/** The opponents' value in the Locker room, but for the hidden Derby card. */
export function knownOpponents(seen: DerbyView): number {
  return opponentsValue(seen.half, seen.score, openEffects(seen));
}

export function gloryOf({ passed }: HalfReport, { card, star }: StarPlay): number {
  return passed && star ? ACTION_CARDS[card].number : 0;
}

/** Nobody, unless the team has won and somebody has glory. */
export function playersOfTheMatch({ phase, score, glory }: DerbyView): number[] {
  const most = Math.max(...glory);
  if (phase !== "fullTime" || score[HOME] <= score[AWAY] || most === 0) return [];
  return glory.flatMap((own, player) => (own === most ? [player] : []));
}
