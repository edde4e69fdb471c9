import { describe, expect, test } from "vitest";
import { BulkTable } from "../../src/core/bulk-table.ts";
import { FRIENDLY } from "../../src/core/game.ts";
import { LiveMatch } from "../../src/core/live/live-match.ts";
import { keyFrom, Random } from "../../src/core/random.ts";
import { setUp } from "../../src/core/setup.ts";
import { coverFor, lastRoll, onPitch, soccer, swapPlayers, swapRanks } from "../../src/games/soccer/index.ts";
import {
  BENCH,
  force,
  KEEPER,
  kitAt,
  playerFigure,
  position,
  RESERVE_KEEPER,
  scoreOf,
  teamFigure,
  testTeam,
  told,
} from "./pitch.ts";

const CUP = { decisive: true };
const lose = (units) => new Array(units).fill(11);
const accept = (seat, kind, answer) => (asked, question) =>
  asked === seat && question.kind === kind ? answer : undefined;

describe("ranking", () => {
  const team = ([won, drawn, lost], strength) =>
    soccer.readTeam({ name: "Any", record: { won, drawn, lost }, strength });
  const kickOff = (home, away, neutral) =>
    soccer.review(soccer.prepare(setUp(soccer, { home, away, neutral })), []).sides;

  test.each([
    [0, 0],
    [8, 0],
    [9, 1],
    [19, 1],
    [20, 2],
    [-8, 0],
    [-9, -1],
    [-20, -2],
  ])("a lead of %i points is ranking %i", (lead, ranking) => {
    const sides = kickOff(team([0, 0, 0], 50 + lead), team([0, 0, 0], 50), true);
    expect(sides.map((side) => side.ranking)).toEqual([ranking, 0 - ranking]);
  });

  test("the home side adds 5 unless it has a losing record or the ground is neutral", () => {
    const points = (record, neutral) => kickOff(team(record), team([14, 10, 14]), neutral).map((side) => side.points);
    expect(points([14, 10, 14], false)).toEqual([57, 52]);
    expect(points([14, 9, 15], false)).toEqual([51, 52]);
    expect(points([14, 10, 14], true)).toEqual([52, 52]);
  });

  test("the shorter record is scaled up and rounded", () => {
    expect(kickOff(team([20, 4, 10]), team([14, 10, 14]), true).map(({ points }) => points)).toEqual([72, 52]);
  });
});

describe("the clock", () => {
  test("the visitors kick off, a half is 42 units, and the home side starts the second on the same tables", () => {
    const state = soccer.start(kitAt(), FRIENDLY);
    force(state, [15, ...lose(41)]);
    expect(state).toMatchObject({ period: 0, used: 41, side: 0 });
    force(state, [11]);
    expect(state).toMatchObject({ period: 1, used: 0, side: 0, tables: 2 });
  });

  test("a goal kick that is lost uses a unit of its own", () => {
    const state = position({ advances: 2 });
    force(state, [26, 23]);
    expect(state).toMatchObject({ used: 2, side: 0 });
  });

  test("a shot won by a steal with the last unit is never taken", () => {
    const state = position({ period: 1, used: 41, step: "rarePlay", book: 2 });
    force(state, [11]);
    expect(state.result).toEqual({ score: [0, 0], winner: null, absences: [] });
  });

  test.each([
    [0, 6],
    [2, 4],
  ])("period %i takes at most %i added units", (period, most) => {
    const state = position({ period });
    for (let injury = 0; injury < 4; injury++) force(Object.assign(state, { step: "foul", advances: 0 }), [34]);
    expect(state.added).toBe(most);
  });

  test("a level cup tie has substitutions and both periods of overtime, whoever scores", () => {
    const state = position({ period: 1, used: 41, occasion: CUP });
    expect(force(state, [11, 11]).log.filter(({ kind }) => kind === "change")).toHaveLength(2);
    expect(state).toMatchObject({ period: 2, side: 1 });
    force(state, [66, 43, 11, 11, ...lose(17)]);
    expect(state).toMatchObject({ period: 3, side: 0, result: null });
    force(state, lose(18));
    expect(state.result).toMatchObject({ score: [0, 1], winner: 1, overtime: true });
  });

  test("a second leg counts the first", () => {
    const end = (score, lead, dice) =>
      force(position({ period: 1, used: 41, score, occasion: { ...CUP, lead } }), dice).log.at(-1);
    expect(end([1, 0], -2, [11]).result).toMatchObject({ score: [1, 0], winner: 1 });
    expect(end([0, 0], 1, [11]).result).toMatchObject({ winner: 0 });
    expect(end([1, 0], -1, [11, 11])).toMatchObject({ kind: "kickOff", period: 2 });
  });
});

describe("a shoot-out", () => {
  const [GOAL, MISS] = [34, 33];
  function shootOut(kicks, decide) {
    const state = position({ period: 3, used: 17, occasion: CUP });
    force(state, [11, ...kicks], decide);
    return state;
  }

  test("begins with the visitors, stops once decided, and adds no goals", () => {
    const state = shootOut([GOAL, MISS, GOAL, MISS, GOAL, MISS]);
    expect(state.result).toMatchObject({ score: [0, 0], shootOut: [0, 3], winner: 1 });
    expect(playerFigure(state, 1, 0, "goals")).toBe(0);
  });

  test("goes from S1 to S10, the keeper, and round again", () => {
    const state = shootOut([...new Array(22).fill(GOAL), MISS, GOAL]);
    expect(state.kicks.filter(({ side }) => side === 0).map(({ player }) => player)).toEqual([
      0,
      1,
      2,
      3,
      4,
      5,
      6,
      7,
      8,
      9,
      KEEPER,
      0,
    ]);
    expect(state.result).toMatchObject({ shootOut: [12, 11], winner: 0 });
  });

  test("lets the manager choose among those who have not kicked", () => {
    const state = shootOut([GOAL, GOAL, GOAL], (_, { kind, among }) =>
      kind === "kicker" ? { kind: "player", player: among.at(-1) } : undefined,
    );
    expect(state.kicks.map(({ player }) => player)).toEqual([KEEPER, KEEPER, 9]);
  });

  test("has no rebounds", () => {
    expect(force(position({ period: 4, step: "shootOut", tables: 2 }), [45]).log[0].cell).toBe("penalty/1/9/shootOut");
  });
});

describe("shots", () => {
  test.each([
    [21, -1, "16"],
    [13, -3, "11"],
    [66, 1, "66"],
    [26, 1, "31"],
  ])("%i with %i is read at %s", (roll, modifier, row) => {
    const state = position({ step: "shot", advances: 2, modifier });
    const { log } = force(state, row === "11" ? [roll, 11] : [roll]);
    expect(lastRoll(state.kit, log.slice(0, 1))).toMatchObject({ chart: "shot1", thrown: String(roll), row });
  });

  test("the underdog's exception looks at the modified roll, and is no shot", () => {
    const state = position({ step: "shot", advances: 2, modifier: -3, ranking: -1 });
    force(state, [16]);
    expect([state.side, scoreOf(state), teamFigure(state, 0, "shots")]).toEqual([1, [0, 0], 0]);
  });

  test("a rebound's modifier replaces the set-up's, and each effort is its own man's", () => {
    const state = position({ advances: 2 });
    force(state, [66, 21]);
    expect(state).toMatchObject({ step: "shot", modifier: -4, setUp: "plain" });
    force(state, [21, 11]);
    expect([0, 1].map((player) => playerFigure(state, 0, player, "onGoal"))).toEqual([1, 1]);
    expect(playerFigure(state, 1, KEEPER, "saves")).toBe(1);
    expect(state.goals).toMatchObject([{ player: 0, assist: -1 }]);
  });

  test("a named passer or the corner taker earns the assist", () => {
    const [passed, headed] = [position({ advances: 2 }), position({ advances: 2 })];
    force(passed, [63, 11, 11]);
    force(headed, [61, 11]);
    for (const state of [passed, headed]) expect(state.goals).toMatchObject([{ player: 0, assist: 5 }]);
  });

  test("nobody heads in his own corner: the next rank down does, wrapping from S10", () => {
    for (const [tables, taker, scorer] of [
      [1, 0, 1],
      [5, 9, 0],
    ]) {
      const state = position({ step: "corner", advances: 2, tables });
      force(state, [11], accept(0, "taker", { kind: "player", player: taker }));
      expect(state.goals).toMatchObject([{ player: scorer, assist: taker }]);
    }
  });

  test("S1 takes penalties until the manager names another, whose job it stays", () => {
    const state = position();
    const take = (decide) => force(Object.assign(state, { step: "penalty", side: 0 }), [34], decide);
    take();
    take(accept(0, "taker", { kind: "player", player: 4 }));
    take();
    expect(state.goals.map(({ player, how }) => `${player} ${how}`)).toEqual(["0 penalty", "4 penalty", "4 penalty"]);
  });
});

describe("cards and injuries", () => {
  const foul = (state, dice) => force(Object.assign(state, { step: "foul", side: 0, advances: 0 }), dice);
  const BOOKED = [12, 12];
  const HURT = [34];

  test("a player's second yellow is a red, costs 12 points, and passes his ranks down", () => {
    const state = position({ used: 24 });
    foul(state, BOOKED);
    foul(Object.assign(state, { used: 21 }), BOOKED);
    expect(teamFigure(state, 1, "reds")).toBe(0);
    foul(Object.assign(state, { used: 24 }), BOOKED);
    expect([teamFigure(state, 1, "reds"), state.sheets[1].points, state.ranking]).toEqual([1, 38, 1]);
    force(Object.assign(state, { side: 1, advances: 2 }), [43]);
    expect(state.carrier).toBe(1);
  });

  test("a substitute starts unbooked", () => {
    const state = position();
    foul(state, BOOKED);
    const changes = [{ kind: "substitute", off: 9, on: BENCH[0] }];
    force(state, [15], (seat) => (seat === 1 ? changes.pop() : undefined));
    foul(state, BOOKED);
    expect([teamFigure(state, 1, "yellows"), teamFigure(state, 1, "reds")]).toEqual([2, 0]);
  });

  test("no side falls below seven", () => {
    const state = position();
    for (let red = 0; red < 8; red++) foul(state, [12, 13]);
    expect(onPitch(state.sheets[1].lineUp)).toHaveLength(7);
  });

  test.each([
    [5, true, 50],
    [6, false, 50],
    [15, true, 50],
    [25, true, 45],
    [35, true, 50],
  ])("hurt after %i units, he leaves: %s, and his side has %i points", (used, leaves, points) => {
    const state = position({ used });
    foul(state, HURT);
    expect([state.sheets[0].lineUp.scoring.includes(BENCH[0]), state.sheets[0].points]).toEqual([leaves, points]);
  });

  test("with an empty bench he stays on", () => {
    const state = position({ used: 25 });
    state.sheets[0].lineUp = { ...state.sheets[0].lineUp, bench: [RESERVE_KEEPER] };
    foul(state, HURT);
    expect([state.sheets[0].lineUp.scoring[0], state.sheets[0].points]).toEqual([0, 50]);
  });

  test("a hurt keeper gives way to the reserve, and he to S10", () => {
    const state = position();
    const clatter = () => force(Object.assign(state, { step: "rarePlay", book: 2, side: 0, advances: 2 }), [22]);
    clatter();
    expect(state.sheets[1].lineUp.keeper).toBe(RESERVE_KEEPER);
    clatter();
    expect(state.sheets[1].lineUp).toMatchObject({ keeper: 9, scoring: [0, 1, 2, 3, 4, 5, 6, 7, 8, BENCH[0]] });
  });

  test("either can be switched off, with its stoppage", () => {
    const state = position({ used: 25, rules: { cards: "off", injuries: "off" } });
    foul(state, [12]);
    foul(state, HURT);
    force(Object.assign(state, { step: "rareFoul" }), [11]);
    expect([
      state.added,
      state.sheets[0].lineUp,
      teamFigure(state, 1, "yellows"),
      teamFigure(state, 1, "fouls"),
    ]).toEqual([0, position().sheets[0].lineUp, 0, 3]);
  });
});

describe("PUSH", () => {
  const pushes = (where) => {
    const state = position(where);
    force(state, [15], accept(0, "push", { kind: "push" }));
    return state.sheets[0].pushing;
  };

  test("opens for the last ten units of normal time or of overtime, counting stoppage", () => {
    const open = [
      { period: 1, used: 32 },
      { period: 1, used: 34, added: 2 },
      { period: 3, used: 8 },
      { period: 1, used: 40, side: 1 },
    ];
    const shut = [
      { period: 1, used: 31 },
      { period: 1, used: 33, added: 2 },
      { period: 0, used: 40 },
      { period: 2, used: 17 },
    ];
    expect(open.map(pushes)).toEqual([true, true, true, true]);
    expect([...shut, { period: 1, used: 40, rules: { push: "off" } }].some(pushes)).toBe(false);
  });

  test("leaves other shots alone, and ends with any goal", () => {
    const state = position({ period: 1, used: 35, advances: 2, pushing: [1] });
    force(state, [43]);
    expect(state.modifier).toBe(0);
    force(state, [11, 11]);
    expect(state.sheets[1].pushing).toBe(false);
  });
});

describe("the manager's choices", () => {
  const { lineUp } = position().sheets[0];
  const fault = (question, answer) => soccer.check(position(), 0, { side: 0, absent: [], ...question }, answer);
  const sheet = (next) => ({ kind: "lineUp", lineUp: next });

  test("are refused with the cause", () => {
    expect(fault({ kind: "lineUp" }, sheet(swapPlayers(lineUp, 0, BENCH[0])))).toBeUndefined();
    expect(fault({ kind: "lineUp", absent: [BENCH[0]] }, sheet(swapPlayers(lineUp, 0, BENCH[0])))).toMatch(
      /spare FW is injured or suspended/,
    );
    expect(fault({ kind: "lineUp" }, sheet({ ...lineUp, keeper: 0 }))).toMatch(/S1.* listed twice/);
    expect(fault({ kind: "lineUp" }, sheet({ ...lineUp, passing: [BENCH[0], 1, 2, 3, 4] }))).toMatch(/holds a rank/);
    expect(fault({ kind: "changes" }, sheet(swapRanks(lineUp, "passing", 5, 0)))).toBeUndefined();
    expect(fault({ kind: "changes" }, sheet(swapPlayers(lineUp, 0, BENCH[0])))).toMatch(/substitution/);
    expect(fault({ kind: "changes" }, { kind: "substitute", off: 0, on: RESERVE_KEEPER })).toMatch(/keeper/);
    expect(fault({ kind: "changes" }, { kind: "substitute", off: 0, on: 1 })).toMatch(/bench/);
  });

  test("can be typed by rank or name", () => {
    const { read } = soccer.prompt(kitAt(), soccer.view(position()), { kind: "changes", side: 0 }).typed;
    expect(read("spare fw for s3")).toEqual({ kind: "substitute", off: 2, on: BENCH[0] });
    expect(read("P1 = S1").lineUp.passing).toEqual([0, 6, 7, 8, 9]);
    expect(() => read("S11 = S1")).toThrow(/Nobody is ranked S11/);
  });

  test("a player left out before kick-off has no appearance", () => {
    const match = LiveMatch.begin(soccer, setUp(soccer, { home: testTeam("Home"), away: testTeam("Away") }));
    match.answer(match.waiting.questions[0].id, sheet(swapPlayers(lineUp, 0, BENCH[0])));
    match.roll(match.waiting.roll.id, { faces: [1, 1] });
    expect([0, BENCH[0]].map((player) => playerFigure(match.state, 0, player, "starts"))).toEqual([0, 1]);
  });
});

test("the events alone give the same view as the match, at every stop, through free changes and a shoot-out", () => {
  const random = Random.of(keyFrom(1));
  let shootOuts = 0;
  for (let seed = 0; shootOuts === 0; seed++) {
    const match = LiveMatch.begin(soccer, setUp(soccer), { key: keyFrom(seed), occasion: { ...FRIENDLY, ...CUP } });
    while (!match.result) {
      const { roll, questions } = match.waiting;
      if (random.below(4) === 0 || roll?.name !== "Action table 1")
        expect(soccer.review(match.kit, match.events)).toEqual(match.view(0));
      const open = questions.find(({ optional }) => !optional || random.below(40) === 0);
      const { lineUp } = match.state.sheets[open?.seat ?? 0];
      const off = random.pick(onPitch(lineUp));
      const [on] = coverFor(match, open?.seat ?? 0, lineUp, off);
      const change =
        open?.question.kind === "changes" && on !== undefined ? { kind: "substitute", off, on } : undefined;
      const answer = change ?? (open && soccer.bots.random(match.state, open.seat, open.question, random));
      if (answer) match.answer(open.id, answer);
      else match.roll(roll.id);
      if (match.state.period === 0) match.proceed({ until: "notable" });
    }
    if (match.result.shootOut) shootOuts++;
  }
});

test.each(["quick", "random"])("keeping events changes no figure, with %s managers", (bot) => {
  const sheets = (seed, log) => {
    const table = new BulkTable(soccer, [soccer.bots[bot]]);
    table.reseed(keyFrom(seed));
    table.log = log;
    table.playMatch(kitAt((seed % 5) - 2), { ...FRIENDLY, ...CUP });
    return table.state.sheets;
  };
  for (let seed = 0; seed < 200; seed++) expect(sheets(seed, undefined)).toEqual(sheets(seed, []));
});

test("commentary names the scorer, the provider and the score", () => {
  const state = position({ advances: 2 });
  expect(told(state, force(state, [63, 11, 11])).at(-1)).toMatch(/GOAL! Home:S1:, set up by Home:S6:.* Home 1, Away 0/);
});

test("even sides on neutral ground give the figures that the charts imply", () => {
  const [table, kit, matches] = [new BulkTable(soccer), kitAt(0, { push: "off" }), 20_000];
  const sums = { score: 0, corners: 0, penalties: 0, reds: 0 };
  let draws = 0;
  table.reseed(keyFrom("check"));
  for (let match = 0; match < matches; match++) {
    if (table.playMatch(kit).winner === null) draws++;
    for (const key in sums) sums[key] += (teamFigure(table.state, 0, key) + teamFigure(table.state, 1, key)) / matches;
  }
  for (const [key, mean] of Object.entries({ score: 2.55, corners: 7.87, penalties: 0.28, reds: 0.41 }))
    expect(Math.abs(sums[key] - mean), key).toBeLessThan(0.005 + 4 * Math.sqrt(mean / matches));
  expect(Math.abs(draws / matches - 0.268)).toBeLessThan(0.012);
});
