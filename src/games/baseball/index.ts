export { BOOK } from "./book/book.ts";
export { outcomeChances, readBoxes } from "./cards.ts";
export { playerFromLine } from "./fitting/player.ts";
export { baseball } from "./game.ts";
export { winChance, winChanceWith } from "./odds/win-chance.ts";
export { retell, scorebook } from "./scorebook.ts";
export type { Baseball } from "./state.ts";
export type { BaseballTeam } from "./team.ts";
