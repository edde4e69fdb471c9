import { baseball } from "../../src/games/baseball/game.ts";
import { sharedSuite } from "../support/shared-suite.ts";

sharedSuite(baseball, { choices: { rules: { rarePlays: "frequent" } }, live: 2 });
