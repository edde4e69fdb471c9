import { ACTION_CARDS } from "../../src/games/derby/action-cards.ts";

/** Deals again all that the viewer may not know. A face-down card keeps its type, which is public. */
export function reshuffle(state, viewer, random) {
  const anyCard = () => random.below(ACTION_CARDS.length);
  random.shuffle(state.actionDeck);
  random.shuffle(state.derbyDeck);
  state.derby = state.derby.map((card, index) => (index === 0 && state.common.omen ? card : random.below(16)));
  state.hands = state.hands.map((hand, player) =>
    player + 1 === viewer ? hand : { cards: hand.cards.map(anyCard), star: anyCard() },
  );
  state.plays = state.plays.map((play) => {
    if (play.player + 1 === viewer) return play;
    const faceUp = state.common.faceUp.some(({ player }) => player === play.player);
    return { ...play, card: faceUp ? play.card : (play.card + 4 * random.below(11)) % 44, star: random.below(2) === 0 };
  });
}
