import { describe, expect, test } from "vitest";
import { ScriptedTable } from "../../src/core/scripted-table.ts";
import { bookOf, listCharts, soccer } from "../../src/games/soccer/index.ts";
import { BENCH, force, KEEPER, playerFigure, position, ROLLS, scoreOf, teamFigure, testTeam, told } from "./pitch.ts";
import * as printed from "./printed.ts";

const TABLES = [1, 2, 3, 4, 5];
const SUMS = ROLLS.map((roll) => [roll, Math.floor(roll / 10) + (roll % 10)]);

/** What an effect in shorthand should leave behind. */
function outcomeOf(effect, from) {
  const ours = (step, advances, more = {}) => ({ side: 0, step, advances, units: 0, goals: 0, modifier: 0, ...more });
  const theirs = (step, advances, goals = 0) => ({ ...ours(step, advances), side: 1, units: 1, goals });
  const [, kind, number, manner] = /^([A-Z]*|=)\(?([+-]?\d)?\)?([ag])?$/.exec(effect);
  const count = Number(number ?? 0);
  if (kind === "S") return ours("shot", 2, { modifier: count, setUp: { a: "air", g: "ground" }[manner] ?? "plain" });
  if (kind === "L") return count === 3 ? theirs("shot", 2) : theirs("action", count);
  if (kind === "GK" || kind === "G") return kind === "G" ? theirs("action", 0, 1) : theirs("goalKick", 0);
  if (kind === "F") return ours("foul", from.advances);
  if (kind === "R") {
    const step = { action: "rarePlay", foul: "rareFoul", corner: "rareCorner", shot: "rareShot" }[from.step];
    return ours(step, from.advances, { book: count });
  }
  if (kind.endsWith("K")) return ours({ CK: "corner", FK: "freeKick", PK: "penalty" }[kind], 2);
  const advances = effect.startsWith("(") ? count : from.advances + count;
  return advances >= 3 ? ours("shot", 2) : ours("action", advances);
}

function nameOf(reference, used) {
  const [, defends, letter, rank] = /^(d?)([SPD?])(\d*)$/.exec(reference);
  const scoring = { S: Number(rank), P: Number(rank) + 5, D: 11 - Number(rank), "?": printed.WHO[used] }[letter];
  return `${defends ? "Away" : "Home"}:S${scoring}:`;
}

/**
 * Forces a roll at two times on the clock, which tells a (?) from a fixed rank. The keeper is on the ball and takes the
 * set pieces, so that any outfield player in the words is one that the cell names.
 */
function expectCell(where, roll, cell) {
  const [effects, names] = cell.split(":");
  const [effect, ...marks] = effects.split("/");
  for (const used of [0, 12]) {
    const from = { step: "action", advances: 0, used, carrier: KEEPER, passer: KEEPER, ...where };
    const state = position(from);
    state.sheets[0].takers = { corner: KEEPER, freeKick: KEEPER, penalty: KEEPER };
    const table = new ScriptedTable({ dice: [roll, 25] });
    soccer.play(state, table);
    const both = (key) => teamFigure(state, 0, key) + teamFigure(state, 1, key);
    const label = `${JSON.stringify(where)} roll ${roll}, expected ${cell}`;
    expect(
      { ...state, kit: null, units: state.used - used, goals: scoreOf(state)[0] - (where.score?.[0] ?? 0) },
      label,
    ).toMatchObject(outcomeOf(effect, from));
    const found = {
      f: teamFigure(state, 1, "fouls"),
      o: teamFigure(state, 0, "fouls"),
      y: both("yellows"),
      r: both("reds"),
      t: state.added === 2,
    };
    expect(
      Object.keys(found).filter((mark) => found[mark]),
      label,
    ).toEqual(marks);
    const named = (names?.split(",") ?? []).map((reference) => nameOf(reference, used));
    expect(
      told(state, table)[0]
        .match(/\w+:S\d+:/g)
        ?.sort() ?? [],
      label,
    ).toEqual(named.toSorted());
    if (state.step === "shot" && named.length > 0)
      expect(state.kit.teams[state.side].players[state.carrier].name, label).toBe(named.at(-1));
    if (marks.includes("y") || marks.includes("r"))
      expect(
        table.log
          .filter(({ kind }) => kind === "card")
          .map(({ side, player }) => state.kit.teams[side].players[player].name)
          .sort(),
        label,
      ).toEqual(named.toSorted());
    expect(state.tables, label).toBe(
      from.step === "action" && roll === 15 ? (from.tables % 5) + 1 : (from.tables ?? 1),
    );
  }
}

function expectChart(where, cells) {
  expect(cells).toHaveLength(36);
  for (const [at, roll] of ROLLS.entries()) expectCell(where, roll, cells[at]);
}

describe.each(TABLES)("set of tables %i", (tables) => {
  function actionCells(advances, ranking) {
    const loses = [
      ...(ranking < 0 ? printed.UNDERDOG_LOSES : []),
      ...(ranking === -2 ? printed.HEAVY_UNDERDOG_LOSES : []),
    ];
    return printed.ACTION[tables - 1][advances].map((cell, at) => {
      if (ROLLS[at] === 24 && ranking !== 0) return printed.ROLL_24[tables - 1][[-2, -1, 1, 2].indexOf(ranking)];
      return loses.some(
        ([sets, column, rolls]) => sets.includes(tables) && column === advances && rolls.includes(ROLLS[at]),
      )
        ? "L"
        : cell;
    });
  }

  test.each([-2, -1, 0, 1, 2])("every Action cell is as printed for a side ranked %i", (ranking) => {
    for (const advances of [0, 1, 2]) expectChart({ tables, advances, ranking }, actionCells(advances, ranking));
  });

  test("the great set-ups go to other players after half-time, and in overtime", () => {
    for (const period of [1, 2, 3]) {
      expectCell({ tables, advances: 2, period }, 63, printed.LATE_SET_UPS[tables - 1][0]);
      expectCell({ tables, advances: 2, period }, 66, printed.LATE_SET_UPS[tables - 1][1]);
      expectCell({ tables, advances: 2, period, ranking: -2 }, 63, "L");
    }
  });

  test.each([
    [[0], "S+1"],
    [[1], "S-2"],
    [[0, 1], "S+1"],
  ])("with sides %j pushing, only the PUSH notes change, to %s", (pushing, shot) => {
    for (const advances of [0, 1, 2]) {
      const shooter = (at) => advances < 2 && printed.PUSH_SHOOTERS[ROLLS[at]];
      expectChart(
        { tables, advances, pushing },
        actionCells(advances, 0).map((cell, at) => (shooter(at) ? `${shot}:${shooter(at)}` : cell)),
      );
    }
  });

  test("every Shot cell is as printed, and underdogs get no shot away at 13", () => {
    expectChart({ tables, step: "shot", advances: 2 }, printed.SHOT[tables - 1]);
    for (const ranking of [-2, -1, 1, 2])
      expectCell({ tables, step: "shot", advances: 2, ranking }, 13, ranking < 0 ? "L" : "G");
  });

  test("every Corner cell is as printed", () =>
    expectChart({ tables, step: "corner", advances: 2 }, printed.CORNER[tables - 1]));

  test("every penalty is as printed", () => {
    for (const [roll, sum] of SUMS)
      expectCell({ tables, step: "penalty", advances: 2 }, roll, printed.PENALTY[sum - 2]);
  });
});

test("goal kicks follow the marks beside the rolls", () => expectChart({ step: "goalKick" }, printed.GOAL_KICK));
test("direct free kicks follow the same marks", () =>
  expectChart({ step: "freeKick", advances: 2 }, printed.FREE_KICK));

test("every Foul cell is as printed, with the second Rare Play book after half-time", () => {
  for (const advances of [0, 1, 2])
    for (const [roll, sum] of SUMS)
      expectCell({ step: "foul", advances }, roll, printed.FOUL[advances < 2 ? 0 : 1][sum - 2]);
  for (const period of [1, 2, 3]) expectCell({ step: "foul", advances: 1, period }, 11, "R2");
});

test("the heavy underdog gets the Foul table's penalty only while the score is level", () => {
  expectCell({ step: "foul", advances: 2, ranking: -2 }, 45, "PK/f:d?");
  expectCell({ step: "foul", advances: 2, ranking: -2, score: [0, 1] }, 45, "L/o");
  expectCell({ step: "foul", advances: 2, ranking: -1, score: [0, 1] }, 45, "PK/f:d?");
  expectCell({ step: "rareFoul", advances: 2, ranking: -2, score: [0, 1] }, 64, "PK/f:d?");
});

test.each([1, 2])("every cell of Rare Plays %i is as printed", (book) => {
  const sections = printed.RARE[book - 1];
  for (const advances of [0, 1, 2]) {
    expectChart({ step: "rarePlay", book, advances }, ROLLS.map(advances < 2 ? sections.buildUp : sections.attack));
    expectChart({ step: "rareFoul", book, advances }, ROLLS.map(sections.rareFoul));
  }
  for (const step of ["rareCorner", "rareShot"]) expectChart({ step, book, advances: 2 }, ROLLS.map(sections[step]));
});

test.each(["plain", "air", "ground"])(
  "the %s column of the Goals table credits the shooter, or an own goal",
  (setUp) => {
    for (const roll of ROLLS) {
      const state = position({ step: "shot", advances: 2, setUp, carrier: 2, passer: 5 });
      force(state, [11, roll]);
      const own = printed.OWN_GOALS[setUp].includes(roll);
      expect(scoreOf(state)).toEqual([1, 0]);
      expect([
        playerFigure(state, 0, 2, "goals"),
        playerFigure(state, 0, 5, "assists"),
        playerFigure(state, 1, 9, "ownGoals"),
      ]).toEqual(own ? [0, 0, 1] : [1, 1, 0]);
    }
  },
);

test("a card's description books the coach on a 2, and a level score turns some cards red", () => {
  for (const [column, foul] of [12, 66].entries())
    for (const level of [true, false])
      for (const [roll, sum] of SUMS) {
        const state = position({ step: "foul", score: [level ? 0 : 1, 0] });
        force(state, [foul, roll]);
        const red = level && printed.RED_IF_LEVEL[column].includes(sum);
        const cards = ["yellows", "reds"].map((key) => playerFigure(state, 1 - column, 9, key));
        expect(cards).toEqual(sum === 2 ? [0, 0] : red ? [0, 1] : [1, 0]);
      }
});

test("the (?) chart goes by the units used, and is S6 in stoppage time", () => {
  const named = (period, used) => force(position({ period, used, added: 4, advances: 2 }), [35]).log[0].cast[0] + 1;
  expect(printed.WHO.map((_, used) => named(0, used))).toEqual(printed.WHO);
  expect([17, 18, 19].map((used) => named(2, used))).toEqual([4, 3, 6]);
});

test("every roll of the substitution chart takes off the printed players, and the sixties roll once more", () => {
  for (const [at, roll] of ROLLS.entries()) {
    const state = position({ period: 1, used: 19 });
    const { log } = force(state, roll > 60 ? [11, roll, 62] : [11, roll]);
    const changes = log.filter(({ kind }) => kind === "change");
    expect(
      changes
        .slice(0, 2)
        .map(({ off }) => off + 1)
        .join(""),
    ).toBe(printed.SUBSTITUTIONS[at]);
    expect(changes.map(({ on }) => on)).toEqual(
      roll > 60 ? [BENCH[0], BENCH[0], BENCH[1], BENCH[1]] : [BENCH[0], BENCH[0]],
    );
  }
});

test("after a loss in a competition, 11 to 25 injure S1 to S10 or the keeper, for as long as a second roll says", () => {
  const club = soccer.clubs.begin(testTeam("Any"), {});
  const absences = (...dice) => {
    const state = position({ period: 1, used: 41, score: [1, 0], occasion: { clubs: [club, club] } });
    force(state, [11, ...dice]);
    return state.result.absences;
  };
  for (const [at, roll] of ROLLS.entries())
    expect(roll <= 25 ? absences(roll, 11) : absences(roll)).toEqual(
      roll <= 25 ? [{ side: 1, player: at, matches: 10, reason: "injured" }] : [],
    );
  for (const [roll, sum] of SUMS) expect(absences(11, roll)[0]?.matches ?? 0).toBe(printed.MATCHES_MISSED[sum - 2]);
});

test("every chart can be listed, with words, a label and chances that add up", () => {
  const charts = listCharts(bookOf());
  for (const { dice, rows, columns } of charts)
    for (const { cells } of columns) {
      expect(cells.map(({ row }) => row)).toEqual(rows);
      expect(cells.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(dice === "none" ? 0 : 1);
      for (const { text, label } of cells.flatMap((cell) => [cell, ...cell.notes]))
        expect(`${text}|${label}`).toMatch(/^[^{}a-z|][^{}]*\|.+$/);
    }
  const cell = charts[0].columns[2].cells.find(({ row }) => row === "63");
  expect(cell).toMatchObject({ id: "action1/2/63", label: "Shot −3", text: expect.stringMatching(/P1.*S1/) });
});
