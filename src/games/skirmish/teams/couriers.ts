import type { SkirmishTeam } from "../cards.ts";
import { boost, card, dodge, friendsWithin, play, TACKLE } from "./writing.ts";

const shortCut = play("Short Cut", { cost: 1, icons: 1, oncePerTurn: true }, dodge(2));
const trueAddress = play("True Address", { cost: 1, target: "friend", range: 4 }, boost("kick", 1));
const expressPost = play("Express Post", { cost: 1, target: "friend", range: 4, oncePerTurn: true }, boost("move", 2));
const signHere = play("Sign Here", { cost: 2, target: "enemy", range: 4, oncePerTurn: true }, TACKLE);
const fragile = play("Handle with Care", { kind: "heroic" }, boost("def", 1));
const lastCollection = play(
  "Last Collection",
  { kind: "legendary", area: friendsWithin(6) },
  boost("move", 2),
  boost("kick", 1),
);

export const COURIERS: SkirmishTeam = {
  version: 1,
  name: "Larkfield Couriers",
  colours: ["#1f6fc4", "#ffd65a"],
  about: "Quick feet and long kicks. They win with goals, and cannot take much of a beating.",
  players: [
    card(
      "Marigold Post",
      "captain",
      { move: [6, 8], tac: 6, kick: [4, 6], def: 4, arm: 1, inf: [4, 6], hp: 15 },
      "1 <;M | T;M 2 | <<;M CP | 2,<;M | 3 T,<<;M | 3,<<;M",
      shortCut,
      lastCollection,
    ),
    card(
      "Dart",
      "striker",
      { move: [6, 9], tac: 4, kick: [4, 8], def: 4, arm: 0, inf: [2, 4], hp: 12 },
      "<;M T | 1 <<;M | T,<;M | 2,<<;M",
      shortCut,
    ),
    card(
      "Tuppence",
      "winger",
      { move: [7, 9], tac: 5, kick: [3, 6], def: 5, arm: 0, inf: [2, 4], hp: 10 },
      "1 <;M | T;M | 2 <<;M | >< T,<<;M | 3",
      signHere,
    ),
    card(
      "Franklin",
      "midfielder",
      { move: [5, 8], tac: 5, kick: [3, 8], def: 4, arm: 1, inf: [2, 4], hp: 14, melee: 2 },
      "1 T | >;M 2 | ><;M | KD 2,<;M | 3;M",
      trueAddress,
      fragile,
    ),
    card(
      "Parcel",
      "back",
      { move: [4, 6], tac: 5, kick: [2, 6], def: 3, arm: 1, inf: [2, 3], hp: 19, base: 40, melee: 2 },
      "1 >;M | KD T | 2;M >> | 3 | 3,>;M",
      expressPost,
    ),
    card("Homer", "mascot", { move: [7, 9], tac: 2, kick: [2, 4], def: 5, arm: 0, inf: [1, 2], hp: 6 }, "1 <;M | T;M"),
    card(
      "Wren",
      "winger",
      { move: [6, 8], tac: 5, kick: [3, 8], def: 4, arm: 0, inf: [2, 4], hp: 12, melee: 2 },
      "1 < | T;M <<;M | 2 CP;M | 2,<;M | T,<<;M",
      shortCut,
    ),
    card(
      "Sorter Bede",
      "midfielder",
      { move: [5, 7], tac: 5, kick: [3, 6], def: 3, arm: 1, inf: [2, 4], hp: 17 },
      "1;M T | 2 ><;M | KD | 3;M | 3,>>;M",
      expressPost,
      trueAddress,
    ),
  ],
};
