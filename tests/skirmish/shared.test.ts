import { skirmish } from "../../src/games/skirmish/game.ts";
import { sharedSuite } from "../support/shared-suite.ts";

sharedSuite(skirmish, {
  choices: { rules: { length: "short", terrain: "quarry" } },
  matches: 12,
  live: 2,
  mirrored: 120,
});
