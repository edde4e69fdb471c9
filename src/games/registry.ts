import type { Game } from "../core/game.ts";
import { unknownName } from "../core/refusal.ts";

export const GAME_IDS = ["soccer", "baseball", "skirmish", "derby"] as const;
export type GameId = (typeof GAME_IDS)[number];

export function readGameId(name: string): GameId {
  const id = GAME_IDS.find((known) => known === name.toLowerCase());
  if (!id) throw unknownName("game", name, GAME_IDS);
  return id;
}

/** Each game is loaded only when it is wanted, which keeps start-up short. */
export async function loadGame(name: string): Promise<Game> {
  const id = readGameId(name);
  return (await import(`./${id}/game.ts`))[id];
}
