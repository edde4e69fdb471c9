import { FRIENDLY } from "../../src/core/game.ts";
import { ScriptedTable } from "../../src/core/scripted-table.ts";
import { setUp } from "../../src/core/setup.ts";
import { soccer } from "../../src/games/soccer/game.ts";
import { bindNotes } from "../../src/games/soccer/rules/notes.ts";

export const KEEPER = 10;
export const BENCH = [11, 12, 13];
export const RESERVE_KEEPER = 14;
export const ROLLS = [1, 2, 3, 4, 5, 6].flatMap((tens) => [1, 2, 3, 4, 5, 6].map((units) => tens * 10 + units));

/** Player 0 is S1 and player 9 is S10. S6 to S10 are also P1 to P5, and D5 to D1. */
export function testTeam(name, points = 50, more = {}) {
  const outfield = Array.from({ length: 10 }, (_, at) => ({
    name: `${name}:S${at + 1}:`,
    position: "MF",
    scoring: at + 1,
    ...(at >= 5 && { passing: at - 4, defence: 10 - at }),
  }));
  const players = [
    ...outfield,
    { name: `${name} keeper`, position: "GK" },
    ...["FW", "MF", "DF"].map((position) => ({ name: `${name} spare ${position}`, position, bench: true })),
    { name: `${name} reserve keeper`, position: "GK", bench: true },
  ];
  return soccer.readTeam({ name, record: { won: 0, drawn: 0, lost: 0 }, strength: points, players, ...more });
}

const kits = new Map();

/** Home against Away on neutral ground, with the home side at a ranking from -2 to 2. */
export function kitAt(ranking = 0, rules = {}) {
  const key = JSON.stringify([ranking, rules]);
  const points = 50 + [-25, -12, 0, 12, 25][ranking + 2];
  if (!kits.has(key))
    kits.set(
      key,
      soccer.prepare(setUp(soccer, { home: testTeam("Home", points), away: testTeam("Away"), neutral: true, rules })),
    );
  return kits.get(key);
}

/** A match under way, with the home side on the ball. */
export function position({
  ranking = 0,
  rules = {},
  kit = kitAt(ranking, rules),
  occasion = {},
  score = [0, 0],
  pushing = [],
  ...fields
} = {}) {
  const state = soccer.start(kit, { ...FRIENDLY, ...occasion });
  Object.assign(state, { step: "action", side: 0, kickedOff: true }, fields);
  for (const side of [0, 1])
    Object.assign(state.sheets[side], { pushing: pushing.includes(side) }).team[0] = score[side];
  bindNotes(state);
  return state;
}

/** Plays until the dice run out. Where a manager must choose, he takes the first on the bench. */
export function force(state, dice, decide = undefined) {
  const table = new ScriptedTable({
    dice,
    decide: (seat, question) =>
      decide?.(seat, question) ??
      (question.kind === "replacement" ? { kind: "player", player: question.among[0] } : undefined),
  });
  do soccer.play(state, table);
  while (table.dice.length > 0);
  return table;
}

export function teamFigure(state, side, key) {
  return state.sheets[side].team[soccer.teamColumns.findIndex((column) => column.key === key)];
}

export function playerFigure(state, side, player, key) {
  const columns = soccer.playerColumns;
  return state.sheets[side].players[player * columns.length + columns.findIndex((column) => column.key === key)];
}

export const scoreOf = (state) => state.sheets.map(({ team }) => team[0]);
export const told = (state, table) => soccer.commentary(state.kit, table.log).map(({ text }) => text);
