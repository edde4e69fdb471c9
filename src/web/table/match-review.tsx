import { type ReactNode, useMemo } from "react";
import type { MatchRecord } from "../../core/live/saved-match.ts";
import { useBoard } from "../games/use-board.ts";
import { MatchTable, type Parent } from "./match-table.tsx";
import { useMoment } from "./use-moment.ts";

/** A finished match that is only a record, such as a fixture that played itself. */
export function MatchReview({ record, parent }: { readonly record: MatchRecord; readonly parent: Parent }): ReactNode {
  const board = useBoard(record.game);
  const { game } = board;
  const present = useMemo(() => {
    const kit = game.prepare(record.setup);
    const seats = game
      .seats(record.setup)
      .map((name) => ({ name, kind: "quick" as const, mine: false, present: false, awaited: false }));
    return {
      ...record,
      kit,
      seats,
      view: game.review(kit, record.events),
      waiting: { questions: [] },
      answer: async () => false,
    };
  }, [game, record]);
  return <MatchTable board={board} parent={parent} {...useMoment(game, present)} />;
}
