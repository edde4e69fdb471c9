import { derby } from "../../src/games/derby/game.ts";
import { sharedSuite } from "../support/shared-suite.ts";
import { reshuffle } from "./support.ts";

sharedSuite(derby, { mirrored: 0, reshuffle });
sharedSuite(derby, {
  choices: { rules: { footballers: "11", derbyCards: "off" } },
  matches: 30,
  live: 1,
  mirrored: 0,
  reshuffle,
});
