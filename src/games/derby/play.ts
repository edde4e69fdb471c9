/** A match is four plays: the Locker room and the Field, twice. */
import { dice } from "../../core/dice.ts";
import type { TableOf } from "../../core/game.ts";
import { HOME } from "../../core/table.ts";
import { ACTION_CARDS } from "./action-cards.ts";
import { beforeTheMatch, effectsOf, lastToPlay, movesOf, witness } from "./common.ts";
import { DERBY_CARDS } from "./derby-cards.ts";
import { dealDeck, type FieldCard, type Half, type Reckoning, reckon, type Tactic } from "./field.ts";
import {
  COACH,
  type DerbyAnswer,
  type DerbyEvent,
  type DerbyKit,
  type DerbyState,
  type DerbyTypes,
  FACE_DOWN,
  playerAt,
  seatOf,
  type Turned,
} from "./types.ts";

type DerbyTable = TableOf<DerbyTypes>;

const HAND = 3;

// The Commentator sets the pace with throws of no dice, so a card that has not been turned is known to no device.
const CARRY_ON = dice("Carry on");
const KICK_OFF = dice("Out to the Field");
const TURN_A_CARD = dice("Turn the next card");
const SHOW_THE_SUMS = dice("Show the sums");
const SECOND_HALF = dice("Back to the Locker room");

export function start(kit: DerbyKit): DerbyState {
  return {
    kit,
    common: beforeTheMatch(kit),
    actionDeck: ACTION_CARDS.map((_, card) => card),
    derbyDeck: kit.derbyCards ? DERBY_CARDS.map((_, card) => card) : [],
    hands: kit.footballers.map(() => ({ cards: [], star: null })),
    derby: [],
    plays: [],
  };
}

export function play(state: DerbyState, table: DerbyTable): void {
  const { phase, tactic } = state.common;
  if (phase === "halfTime") {
    table.roll(SECOND_HALF, COACH);
    lockerRoom(state, table, 2);
  } else if (tactic) {
    field(state, table, tactic);
  } else {
    table.shuffle(state.actionDeck);
    table.shuffle(state.derbyDeck);
    lockerRoom(state, table, 1);
  }
}

function tell(state: DerbyState, table: DerbyTable, event: DerbyEvent): void {
  witness(state.kit, state.common, event);
  table.log?.push(event);
}

function lockerRoom(state: DerbyState, table: DerbyTable, half: Half): void {
  deal(state, table, half);
  const order = state.hands.map((_, player) => player);
  table.shuffle(order);
  tell(state, table, { kind: "lockerRoom", half, order });
  if (state.kit.derbyCards) revealOmen(state, table);
  hearCoach(state, table, "plan");
  for (const player of order.slice(0, -FACE_DOWN)) playFaceUp(state, table, player);
  playFaceDown(state, table, lastToPlay(state.common));
  hearCoach(state, table, "pepTalk");
}

function deal(state: DerbyState, table: DerbyTable, half: Half): void {
  const { hands, actionDeck, common } = state;
  for (let player = 0; player < hands.length; player++) {
    const drawn = hands[player].cards.concat(actionDeck.splice(half === 1 ? -HAND : -1));
    const star = drawn[table.pick(drawn.length)];
    hands[player] = { cards: common.bookings[player] === "red" ? [star] : drawn, star };
  }
  state.derby = state.derbyDeck.splice(-2);
  state.plays = [];
}

function revealOmen(state: DerbyState, table: DerbyTable): void {
  table.roll(CARRY_ON, COACH);
  const card = state.derby[0];
  const swapped = DERBY_CARDS[card].effect.kind === "roles" ? swapHands(state, table) : [];
  tell(state, table, { kind: "omen", card, actor: table.pick(state.hands.length), swapped });
}

function swapHands({ hands }: DerbyState, table: DerbyTable): number[] {
  const one = table.pick(hands.length);
  const other = (one + 1 + table.pick(hands.length - 1)) % hands.length;
  [hands[one], hands[other]] = [hands[other], hands[one]];
  return [one, other];
}

function hearCoach(state: DerbyState, table: DerbyTable, kind: "plan" | "pepTalk"): void {
  table.roll(CARRY_ON, COACH);
  const { approach, style } = table.ask(COACH, { kind }) as Tactic;
  tell(state, table, { kind, tactic: { approach, style } });
}

function playFaceUp(state: DerbyState, table: DerbyTable, player: number): void {
  table.roll(CARRY_ON, COACH);
  const answer = table.ask(seatOf(player), { kind: "faceUp", cards: state.hands[player].cards });
  tell(state, table, { kind: "faceUp", player, card: layDown(state, player, answer) });
}

function playFaceDown(state: DerbyState, table: DerbyTable, players: readonly number[]): void {
  table.roll(CARRY_ON, COACH);
  const answers = table.askAll(
    new Map(players.map((player) => [seatOf(player), { kind: "faceDown", cards: state.hands[player].cards }])),
  );
  const plays = [...answers].map(([seat, answer]) => {
    const player = playerAt(seat);
    return { player, type: ACTION_CARDS[layDown(state, player, answer)].type };
  });
  tell(state, table, { kind: "faceDown", plays });
}

function layDown({ hands, plays }: DerbyState, player: number, answer: DerbyAnswer): number {
  const { card } = answer as { card: number };
  const { cards, star } = hands[player];
  plays.push({ player, card, star: card === star });
  hands[player] = { cards: cards.filter((held) => held !== card), star: null };
  return card;
}

function field(state: DerbyState, table: DerbyTable, tactic: Tactic): void {
  const { common, plays, derby } = state;
  const { half } = common;
  const score = [common.score[0], common.score[1]] as const;
  const played = { half, score, tactic, moves: movesOf(plays), effects: effectsOf(derby) };
  const reckoning = reckon(played);
  for (const card of dealDeck(played, reckoning, table)) {
    table.roll(common.phase === "field" ? TURN_A_CARD : KICK_OFF, COACH);
    tell(state, table, turn(state, table, card, reckoning));
  }
  table.roll(SHOW_THE_SUMS, COACH);
  tell(state, table, { kind: "report", report: { half, score, tactic, plays, derby, ...reckoning } });
}

function turn(state: DerbyState, table: DerbyTable, card: FieldCard, { undone }: Reckoning): Turned {
  switch (card.kind) {
    case "whistle":
      return card;
    case "goal":
      return { kind: "goal", side: card.side, player: pickPlayer(state, table, card.side) };
    case "move": {
      const play = state.plays[card.index];
      return { kind: "move", player: play.player, card: play.card, undone: undone[card.index] };
    }
    case "derby":
      return { kind: "derby", card: state.derby[card.index], players: involve(state, table, card.index) };
  }
}

/** Chooses whom a Derby card falls on. The open Role swap has already happened in the Locker room. */
function involve(state: DerbyState, table: DerbyTable, index: number): readonly number[] {
  const { effect } = DERBY_CARDS[state.derby[index]];
  switch (effect.kind) {
    case "roles":
      return index === 0 && state.common.omen ? state.common.omen.swapped : swapHands(state, table);
    case "yellow":
    case "red":
      return [pickPlayer(state, table, HOME)];
    case "goal":
    case "disallow":
      return [pickPlayer(state, table, effect.side)];
    default:
      return [];
  }
}

/** Anyone of that side who has not been shown a Red. */
function pickPlayer({ kit, common }: DerbyState, table: DerbyTable, side: number): number {
  if (side !== HOME) return table.pick(kit.teams[side].players.length);
  for (;;) {
    const player = table.pick(kit.footballers.length);
    if (common.bookings[player] !== "red") return player;
  }
}
