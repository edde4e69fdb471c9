import { use } from "react";
import { readGameId } from "../../games/registry.ts";
import type { Board } from "../table/board.ts";

const boards = new Map<string, Promise<Board>>();

/** Each board is a script of its own, fetched when it is first wanted. */
export function loadBoard(game: string): Promise<Board> {
  const id = readGameId(game);
  const board = boards.get(id) ?? import(`./${id}/board.tsx`).then((module) => module.default);
  boards.set(id, board);
  return board;
}

/** Suspends until the game's board has loaded. */
export function useBoard(game: string): Board {
  return use(loadBoard(game));
}
