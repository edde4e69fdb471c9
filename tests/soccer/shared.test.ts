import { describe } from "vitest";
import { soccer } from "../../src/games/soccer/game.ts";
import { sharedSuite } from "../support/shared-suite.ts";

sharedSuite(soccer, { live: 2 });

describe("with team cards", () => {
  const [home, away] = soccer.leagues()[0].teams;
  const carded = (team, card) =>
    soccer.readTeam({ ...team, card, players: team.players.map((player) => ({ ...player, share: 3 })) });
  sharedSuite(soccer, {
    choices: {
      home: carded(home, { finishing: 9, knack: 3, home: 2, openings: 12, corners: 15, discipline: 10, leniency: 18 }),
      away: carded(away, { finishing: -9, fightback: 2, openings: -12, corners: -9, discipline: -10, leniency: 18 }),
      rules: { edition: "fitted" },
    },
    matches: 50,
    live: 1,
  });
});
