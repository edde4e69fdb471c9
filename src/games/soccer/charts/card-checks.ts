import { type Chart, corner, type Family, goal, goalKick, list, lose, shot } from "./chart.ts";

/** The fitted edition's rolls that can put another result in a cell's place. Each is a row of `cardChart`. */
export type Check = "finish" | "save" | "opening" | "closedDown" | "cornerWon" | "cornerDenied";

/** Those, and the rolls that can give a card, spare one, or spare a sending-off. */
export type CardRoll = Check | "booked" | "spared" | "reprieve";

/** Where each is rolled. A save is rolled on every goal but a penalty. */
export const CHECKED_CELLS: readonly { check: Check; family: Family; column: number; rows: readonly number[] }[] = [
  { check: "finish", family: "shot", column: 0, rows: [15, 16, 21, 22, 23, 24] },
  { check: "opening", family: "action", column: 2, rows: [12, 13, 14, 34] },
  { check: "closedDown", family: "action", column: 2, rows: [51, 52, 53, 54] },
  { check: "cornerWon", family: "action", column: 2, rows: [21, 22, 32] },
  { check: "cornerDenied", family: "action", column: 2, rows: [61, 64] },
];

/** The Action roll whose foul may bring a card to an unruly side. */
export const BOOKABLE_ROW = 23;

export function cardChart(): Chart {
  return list(
    { id: "card", title: "Team card results (fitted edition)", family: "card" },
    "On a roll within the number",
    {
      finish: goal("{player} catches it just right…"),
      save: lose("{player} is already celebrating when {keeper} somehow keeps it out!", { attempt: "saved" }),
      opening: shot("The move looks over, but {player} conjures an opening.", { player: "?" }),
      closedDown: lose("A shot looks on, until {defence} shut the door."),
      cornerWon: corner("{attack} make the best of a bad ball and force a corner."),
      cornerDenied: goalKick("{attack} claim a corner, and a goal kick is given."),
    },
  );
}
