import { skirmish } from "../../../games/skirmish/game.ts";
import type { Skirmish } from "../../../games/skirmish/types.ts";
import type { Board } from "../../table/board.ts";
import { TeamCards } from "./cards/team-cards.tsx";
import { LessonPage } from "./lesson.tsx";
import { Field } from "./pitch/field.tsx";
import { Decision } from "./questions/decision.tsx";
import { Aside, Cards, Figures, SkirmishScoreboard } from "./sheets.tsx";
import "./layout.css";

export default {
  game: skirmish,
  rollsItself: true,
  Scoreboard: SkirmishScoreboard,
  Field,
  Aside,
  Decision,
  panels: [
    { title: "Figures", Body: Figures, printed: true },
    { title: "Cards", Body: Cards },
  ],
  TeamCards,
  pages: [{ path: "learn", title: "Learn to score", about: "A guided first activation", Page: LessonPage }],
} satisfies Board<Skirmish>;
