import type { Roll } from "../../../core/dice.ts";
import type { Occasion } from "../../../core/game.ts";
import { AWAY, HOME, other, SIDES, type Side } from "../../../core/table.ts";
import type { Entry } from "../charts/compile.ts";
import type { Kit } from "../kit.ts";
import { type LineUp, NOBODY } from "../teams/team.ts";
import type { Sheet, SoccerTable, SoccerTypes, State } from "../types.ts";
import { moveBall } from "./ball.ts";
import { beginPeriod } from "./clock.ts";
import { handleIncident } from "./incidents.ts";
import { chooseTaker, consultManagers } from "./manager.ts";
import { reading } from "./notes.ts";
import { carrierOf, castOf, giveBall } from "./players.ts";
import { actionColumn, columnAt, markPosition } from "./position.ts";
import { rankingBy } from "./ranking.ts";
import { takeKick } from "./shoot-out.ts";
import { credit, noughts, PLAYER_COLUMNS, STAT, TEAM_COLUMNS } from "./statistics.ts";
import { consultCards } from "./team-card.ts";

const NO_TAKERS = {};

function blankSheet(kit: Kit, side: Side, lineUp: LineUp): Sheet {
  return {
    team: noughts(TEAM_COLUMNS.length),
    players: noughts(kit.teams[side].players.length * PLAYER_COLUMNS.length),
    lineUp,
    points: kit.points[side],
    pushing: false,
    takers: NO_TAKERS,
  };
}

export function start(kit: Kit, { decisive, lead, clubs }: Occasion<SoccerTypes>): State {
  const [home, away] = kit.selectors;
  return {
    kit,
    period: 0,
    used: 0,
    added: 0,
    side: AWAY,
    advances: 0,
    tables: 1,
    step: "teams",
    book: 1,
    modifier: 0,
    aside: "",
    decisive,
    lead,
    absent: clubs ? [clubs[HOME].absent, clubs[AWAY].absent] : null,
    sheets: [
      blankSheet(kit, HOME, clubs ? home.pick(clubs[HOME]) : home.firstChoice),
      blankSheet(kit, AWAY, clubs ? away.pick(clubs[AWAY]) : away.firstChoice),
    ],
    ranking: rankingBy(kit.points[HOME] - kit.points[AWAY], kit.rulings),
    kickedOff: false,
    carrier: NOBODY,
    passer: NOBODY,
    setUp: "plain",
    goals: [],
    kicks: [],
    absences: [],
    result: null,
  };
}

function announceTeams(state: State, table: SoccerTable): void {
  for (const side of SIDES) table.log?.push({ kind: "lineUp", side, lineUp: state.sheets[side].lineUp });
  beginPeriod(state, table, 0);
}

/** Line-ups may change until the first roll, so only then does anyone count as having started. */
function creditStarters(state: State, table: SoccerTable): void {
  state.kickedOff = true;
  for (const side of SIDES) {
    const { scoring, keeper } = state.sheets[side].lineUp;
    for (let at = 0; at <= scoring.length; at++) {
      const player = at < scoring.length ? scoring[at] : keeper;
      credit(state, table, side, player, STAT.appearance);
      credit(state, table, side, player, STAT.start);
    }
  }
}

/** `shooter` had the ball before the cell named anyone, such as the man who meets the rebound. */
function creditAttempt(state: State, table: SoccerTable, { attempt }: Entry, shooter: number): void {
  const { side, step } = state;
  const player =
    attempt !== "goal" && (step === "shot" || step === "rareShot") && shooter !== NOBODY ? shooter : carrierOf(state);
  credit(state, table, side, player, STAT.shot);
  if (attempt !== "off") credit(state, table, side, player, STAT.onGoal);
  if (attempt === "saved") credit(state, table, other(side), state.sheets[other(side)].lineUp.keeper, STAT.save);
}

/** Carries out the cell that a roll has landed on. */
function resolve(state: State, table: SoccerTable, landed: Entry, roll: Roll): void {
  const { side, carrier, kit } = state;
  let entry = reading(state, landed);
  giveBall(state, entry);
  if (kit.teamCards !== null && entry.check !== undefined) {
    table.log?.push({ kind: "pending", side, cell: entry.id, roll });
    entry = consultCards(state, table, kit.teamCards, entry, entry.check);
    table.log?.push({ kind: "outcome", side, cell: entry.id, cast: castOf(state, entry) });
  } else table.log?.push({ kind: "roll", side, cell: entry.id, roll, cast: castOf(state, entry) });
  if (!state.kickedOff) creditStarters(state, table);
  if (landed.yellow) state.tables = (state.tables % 5) + 1;
  if (entry.attempt !== undefined) creditAttempt(state, table, entry, carrier);
  if (entry.incident) handleIncident(state, table, entry);
  moveBall(state, table, entry);
}

function rollOnChart(state: State, table: SoccerTable): void {
  const { step, kit } = state;
  if (step === "action") consultManagers(state, table);
  else if (step === "shot") state.carrier = carrierOf(state);
  else if (step === "corner" || step === "freeKick" || step === "penalty") chooseTaker(state, table, step);
  const column =
    step === "action" ? actionColumn(kit.charts, state.tables, state.advances) : columnAt(kit.charts, state);
  const roll = table.roll(column.dice, state.side);
  const face = state.modifier === 0 ? roll : Math.max(0, Math.min(35, roll + state.modifier));
  resolve(state, table, column.entries[face], roll);
}

/** One roll on the chart that is due, and any rolls that its cell calls for on the spot. */
export function play(state: State, table: SoccerTable): void {
  if (state.step === "teams") announceTeams(state, table);
  else if (state.step === "shootOut") takeKick(state, table);
  else rollOnChart(state, table);
  markPosition(state, table);
}
