import { dice } from "../../src/core/dice.ts";

const DIE = dice("Run", "white");
const team = (name) => ({ name, colours: ["#aa0000", "#ffffff"], players: [{ name: `${name} runner` }] });
const view = ({ score }) => ({ score: [...score] });

/** The smallest game that uses rolls, questions and offers: a race to 30, with one boost a side. */
export const race = {
  id: "race",
  rulesVersion: 1,
  options: [],
  teamColumns: [{ key: "score", label: "Score", short: "S" }],
  playerColumns: [],
  leagues: () => [{ name: "Track", teams: [team("Hares"), team("Tortoises")] }],
  readTeam: (file) => file,
  seats: () => ["Home", "Away"],
  prepare: (setup) => setup,
  start: (kit) => ({ kit, score: [0, 0], boosts: [1, 1], turn: 0 }),
  play(state, table) {
    for (const seat of [0, 1]) {
      if (state.boosts[seat] > 0 && table.offer(seat, "boost?")) {
        state.boosts[seat]--;
        state.score[seat] += 2;
        table.log?.push({ seat, gain: 2 });
      }
    }
    const seat = state.turn++ % 2;
    const sprint = state.turn % 3 === 0 && table.ask(seat, "sprint?");
    const roll = table.roll(DIE, seat) + 1;
    const gain = sprint ? (roll > 3 ? roll * 2 : 0) : roll;
    state.score[seat] += gain;
    table.log?.push({ seat, gain, roll });
  },
  result({ score: [home, away], turn }) {
    if (turn % 2 === 1 || Math.max(home, away) < 30) return undefined;
    return { score: [home, away], winner: home === away ? null : home > away ? 0 : 1, absences: [] };
  },
  statistics: (state, side) => ({ team: [state.score[side]], players: [] }),
  check: (_state, _seat, _question, answer) => (typeof answer === "boolean" ? undefined : "Answer yes or no."),
  bots: {
    random: (_state, _seat, question, random) =>
      question === "sprint?" ? random.below(2) === 0 : random.below(5) === 0 || undefined,
    quick: () => true,
    strong: () => true,
  },
  view,
  review: (_kit, events) => ({
    score: [0, 1].map((seat) => events.reduce((sum, event) => sum + (event.seat === seat ? event.gain : 0), 0)),
  }),
  commentary: (_kit, events) =>
    events.map(({ gain }, event) => ({ event, clock: "", text: `Gains ${gain}.`, tone: "plain" })),
  notable: ({ roll }) => roll === 6,
  prompt: (_kit, _view, text) => ({
    text,
    choices: [true, false].map((answer) => ({ label: answer ? "Yes" : "No", answer })),
  }),
  headline: ({ score }) => ({ score, clock: "" }),
  sketch: (_kit, { score }) => [score.join("-")],
};
