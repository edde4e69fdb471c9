import { noughts } from "../../../core/arithmetic.ts";
import type { Roll } from "../../../core/dice.ts";
import type { Occasion } from "../../../core/game.ts";
import { AWAY, HOME, other, SIDES, type Side } from "../../../core/table.ts";
import type { Entry } from "../charts/entry.ts";
import type { Kit } from "../kit.ts";
import { type LineUp, NOBODY } from "../teams/team.ts";
import type { Sheet, SoccerTable, SoccerTypes, State } from "../types.ts";
import { moveBall } from "./ball.ts";
import { beginPeriod, changePossession } from "./clock.ts";
import { handleIncident } from "./incidents.ts";
import { chooseTaker, offerPushes, offerSheets } from "./manager.ts";
import { reading } from "./notes.ts";
import { carrierOf, castOf, giveBall } from "./players.ts";
import { columnAt, firstActionColumn, isPushOpen, markPosition, unitsLeft } from "./position.ts";
import { rankingBy } from "./ranking.ts";
import { takeKick } from "./shoot-out.ts";
import { credit, PLAYER_COLUMNS, STAT, TEAM_COLUMNS } from "./statistics.ts";
import { consultCards } from "./team-card.ts";

const NO_TAKERS = {};

function blankSheet(kit: Kit, side: Side, lineUp: LineUp): Sheet {
  return {
    team: noughts(TEAM_COLUMNS.length),
    players: noughts(kit.teams[side].players.length * PLAYER_COLUMNS.length),
    lineUp,
    points: kit.points[side],
    pushing: false,
    concerns: 0,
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

function mayPush(state: State): boolean {
  return isPushOpen(state.kit, state.period, unitsLeft(state.kit.rulings, state));
}

function offerChoices(state: State, table: SoccerTable): void {
  if (!state.kit.bare) offerSheets(state, table);
  if (mayPush(state)) offerPushes(state, table);
}

const NO_ROLL = -1;

/**
 * Where no events are kept, a play need not stop at each roll. This gives the first Action roll that does more than
 * move the ball or hand it over. No bot makes free substitutions, so none is offered.
 */
function rollPastRoutine(state: State, table: SoccerTable): Roll {
  const { action, actionConcerns, actionAdvances } = state.kit.charts;
  let pushIsOpen = mayPush(state);
  for (;;) {
    if (pushIsOpen) offerPushes(state, table);
    const { side } = state;
    const first = firstActionColumn(state.tables);
    const roll = table.roll(action[first].dice, side);
    const cell = (first + state.advances) * 36 + roll;
    if (actionConcerns[cell] & state.sheets[side].concerns) return roll;
    const advances = actionAdvances[cell];
    if (advances >= 0) state.advances = advances;
    else {
      changePossession(state, table, "action", -1 - advances, NOBODY);
      if (state.step !== "action") return NO_ROLL;
      pushIsOpen = mayPush(state);
    }
  }
}

function rollDue(state: State, table: SoccerTable): Roll {
  const { step } = state;
  if (step === "action") offerChoices(state, table);
  else if (step === "shot") state.carrier = carrierOf(state);
  else if (step === "corner" || step === "freeKick" || step === "penalty") chooseTaker(state, table, step);
  return table.roll(columnAt(state.kit.charts, state).dice, state.side);
}

function rollOnChart(state: State, table: SoccerTable): void {
  const unwatched = state.step === "action" && table.log === undefined && state.kickedOff && !state.kit.bare;
  const roll = unwatched ? rollPastRoutine(state, table) : rollDue(state, table);
  if (roll === NO_ROLL) return;
  const { modifier } = state;
  const face = modifier === 0 ? roll : Math.max(0, Math.min(35, roll + modifier));
  resolve(state, table, columnAt(state.kit.charts, state).entries[face], roll);
}

/** One roll on the chart that is due, and any rolls that its cell calls for on the spot. */
export function play(state: State, table: SoccerTable): void {
  const { step } = state;
  if (step === "teams") announceTeams(state, table);
  else if (step === "shootOut") takeKick(state, table);
  else rollOnChart(state, table);
  markPosition(state, table);
}
