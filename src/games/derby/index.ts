export { ACTION_CARDS, type ActionCard } from "./action-cards.ts";
export { DERBY_CARDS, type DerbyCard } from "./derby-cards.ts";
export { dealDeck, type Effect, type HalfPlayed, type Reckoning, reckon, TACTICS, type Tactic } from "./field.ts";
export { derby } from "./game.ts";
export type { DerbyEvent, DerbyTeam, DerbyTypes, DerbyView } from "./types.ts";
