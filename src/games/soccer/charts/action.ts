import {
  advance,
  byTable,
  type Cell,
  type Chart,
  cell,
  chart,
  corner,
  type Effect,
  freeKick,
  goalKick,
  keep,
  lose,
  type Note,
  note,
  type Reference,
  type Rows,
  rare,
  shot,
} from "./chart.ts";

const BY_DEFENCE: Effect = { foul: "defence" };

function pushNote(player: Reference): Note {
  return note("push", shot("Bodies everywhere upfield, and one big ball puts {player} in range.", { player }));
}

/** Rolls 15, 24, 25 and 65, which read the same at any number of advances. */
function acrossTheRow(table: number): Rows {
  const of = byTable(table);
  const tackle = keep("A sliding challenge knocks it free, but {attack} are first to it.");
  const rough = keep("{attack} ride two heavy challenges and still have it.");
  const aerial = lose("{defence} win the fight in the air.");
  const even = of(tackle, rough, lose("A lovely long ball, one touch too many, and {keeper} gathers."), rough, tackle);
  const outplayed = of(
    aerial,
    lose("{attack} gamble on a long one, and the gamble fails."),
    aerial,
    lose("{player} has three men round him and no way out.", { player: "S1" }),
    aerial,
  );
  const [passer, player] = of(["P1", "S4"], ["P1", "S3"], ["P2", "S2"], ["P2", "S1"], ["P3", "S1"]);
  const patient = keep("{attack} knock it about patiently and get nowhere.");
  const unusual = (book: number): Cell => rare("Hold on, what is this?", { book });
  return {
    15: keep("{defence} put it into touch. Throw-in, {attack}."),
    24: cell(
      even.words,
      even.effect,
      note(
        "heavilyFavoured",
        advance("Pure class: {passer} drops fifty yards of pass on {player}'s toe.", { gain: 2, passer, player }),
      ),
      note("favoured", advance("{player} simply outruns his man.", { player: of("S1", "S1", "S2", "S2", "S3") })),
      note("heavyUnderdog", lose("{attack} are robbed, and {breaker} is clean away!", { at: 2, breaker: `S${table}` })),
      note("underdog", outplayed),
    ),
    25: of(patient, unusual(1), patient, unusual(2), unusual(1)),
    65: cell("The whistle goes.", { ball: "foul" }),
  };
}

/** What 0 and 1 advances share. */
function buildUp(table: number): Rows {
  const of = byTable(table);
  const slide = lose("A sliding tackle ends that move.");
  const sore = lose("{defence} slide in and win it, leaving a man on the turf for a while.");
  const touch = lose("It runs into touch. Throw-in, {defence}.");
  const wing = lose("{attack} are dispossessed by the touchline.");
  return {
    12: lose("A simple ball goes straight to {defence}."),
    14: of(slide, slide, sore, sore, slide),
    16: lose(
      table % 2 ? "Pocket picked! {defence} are on the move." : "{defence} nick it and pour into the open spaces.",
      { at: 1 },
    ),
    21: of(
      touch,
      lose("{attack} try to barge through where there is no room."),
      touch,
      keep("Two men clatter together in the centre circle. Play on, and {attack} have it."),
      touch,
    ),
    22: table === 3 ? lose("{attack} lose it by the touchline and stare at the referee.") : wing,
    23: advance("A trip by {defence}. The kick is taken quickly.", BY_DEFENCE),
    44: advance("A flick of the head sends {attack} on.", {}, pushNote("S3")),
    45: advance("Three neat passes, and {attack} have gained ground."),
    46: advance("{attack} play their way through in triangles.", {}, pushNote("S1")),
    51: advance(
      table === 1 || table === 5
        ? "{attack} drive forward with intent."
        : "One touch, two touch, and {attack} move up.",
    ),
    52: advance("Close control carries {attack} past the first line.", {}, pushNote("S2")),
    53: advance("A drop of the shoulder opens the way for {attack}."),
    54: advance("{attack} edge upfield in no hurry."),
    66: advance("{player} is off and running!", { gain: 2, player: of("S1", "S1", "S2", "S2", "S3") }),
  };
}

function atTheBack(table: number): Rows {
  const clumsy = note("heavyUnderdog", lose("{attack} go long and make a hash of it."));
  return {
    11: lose("{attack} hit it long, to nobody."),
    13: advance("{attack} zip it into the middle third."),
    26: keep("All the way back to {ownKeeper}."),
    31: advance("It takes some doing, but {attack} escape their own end."),
    32: keep("Some tidy feet by the touchline from {attack}."),
    33: keep("{attack} pass it along the back line."),
    34: keep("{defence} hunt in a pack and come up empty."),
    "35-36":
      table % 2 ? advance("{attack} get a foot on it around halfway.") : keep("Side to side go {attack}, probing."),
    41: advance("{player} skips a challenge and strides on.", { player: `S${table + 2}` }),
    "42-43": advance("{attack} go long, and it sticks.", {}, ...(table >= 2 && table <= 4 ? [clumsy] : [])),
    "55-61": advance("{attack} run it out of defence."),
    62: advance("A nudge in the back, and {attack} restart further up.", BY_DEFENCE),
    "63-64": advance("{attack} string a few together and move out."),
  };
}

function inMidfield(table: number): Rows {
  const of = byTable(table);
  const offside = lose("The flag is up against {attack}.");
  const overhit = goalKick("{attack} overhit it, and it runs out for a goal kick.");
  const deflected = corner("It skims off a defender and behind. Corner, {attack}.");
  const astray = note("underdog", lose("{attack} try the long ball and find the stand."));
  return {
    11: of(
      lose("A crunching slide wins it for {defence}."),
      lose("A foot race, and {defence} get there first."),
      lose("{defence} stick out a leg and cut out the pass."),
      offside,
      offside,
    ),
    ...(table === 1 && { 12: lose("The long ball is a yard from being a good one.") }),
    13: lose("{attack} run into a crowd and come out without it."),
    26: lose(
      table % 2 ? "Too far ahead of everyone. {keeper} collects." : "An ambitious ball over the top is {keeper}'s.",
    ),
    31: of(
      overhit,
      lose("A sprint towards the corner flag ends with {defence} in possession."),
      overhit,
      lose("The pass into the area deserved a better touch."),
      lose("One man beaten, but not the second. {defence} have it."),
    ),
    32: lose("A firm header wins it for {defence}."),
    33: lose("A hopeful punt is meat and drink to {defence}."),
    34: keep("{defence} swarm out and drive {attack} back.", { gain: -1 }),
    35: advance(
      table % 2 ? "{defence} give away a cheap one in midfield." : "That one hurt. {attack} take the kick and go on.",
      BY_DEFENCE,
    ),
    36: keep("It cannons off a shin, and {attack} hurry the throw."),
    "41-43": keep(
      table === 1 || table === 5 ? "The ball pings round the centre circle." : "{attack} put a foot on it and look up.",
      {},
      note("heavyUnderdog", lose("{defence} read it and step in.")),
    ),
    55: keep("{attack} reach the edge of the area and are turned away."),
    56: advance("A big switch of play finds {attack} some room."),
    61: advance("{attack} get going down the flank."),
    62: advance("{passer} splits the midfield with one pass.", { passer: `P${6 - table}` }),
    63: advance("A raking ball takes {attack} into the last third.", {}, ...(table % 2 ? [astray] : [])),
    64: of(
      deflected,
      advance("{attack} slip it into the area."),
      deflected,
      advance("{attack} have numbers arriving in the box."),
      deflected,
    ),
  };
}

function along(passer: Reference, player: Reference): Cell {
  return shot("{passer} slides it through, and {player} has a fine chance!", {
    modifier: -3,
    setUp: "ground",
    passer,
    player,
  });
}

function lofted(passer: Reference, player: Reference): Cell {
  return shot("{passer} hangs it up perfectly for {player}!", { modifier: -3, setUp: "air", passer, player });
}

function noddedOn(passer: Reference, player: Reference): Cell {
  return shot("{passer} nods it across to {player}, unmarked!", { modifier: -3, setUp: "air", passer, player });
}

function relayed(other: Reference, passer: Reference, player: Reference): Cell {
  const effect: Effect = { modifier: -3, setUp: "air", other, passer, player };
  return shot("{other} lifts it in, {passer} helps it on, and it drops for {player}!", effect);
}

function oneTwo(player: Reference): Cell {
  return shot("{player} plays a one-two and is through!", { modifier: -3, setUp: "ground", player });
}

/** A set-up that goes to different players after half-time. */
function byHalf([early, late]: Cell[], ...notes: Note[]): Cell {
  return cell(early.words, early.effect, ...notes, note("late", late));
}

/** Rolls 43 to 54 at 2 advances, each of which is a shot. */
function openings(table: number): Rows {
  const of = byTable(table);
  const gap = "{player} makes half a yard.";
  const carried = "{player} takes it on himself.";
  return {
    43: shot("It is swept across to {player}, who has a sight of goal.", { player: `S${table}` }),
    44: shot("A knock-down falls for {player}.", { player: of("S1", "S2", "S3", "?", "S6") }),
    45: shot("It is worked to {player} on the edge of the box.", { player: of("S1", "S2", "S1", "S5", "?") }),
    46: shot("The cut-back finds {player}.", { player: of("S3", "S3", "S4", "S5", "S7") }),
    51: shot("It is laid off for {player} to hit.", { player: of("S2", "S2", "S10", "S3", "S8") }),
    52: shot(table === 5 ? gap : carried, { player: of("S1", "S3", "S4", "S5", "S9") }),
    53: shot(table === 5 ? carried : gap, { player: of("S1", "S2", "S4", "S6", "S7") }),
    54: shot("Flick, flick, flick, and {player} is in!", { player: of("S1", "S3", "S4", "S6", "S8") }),
  };
}

function inAttack(table: number): Rows {
  const of = byTable(table);
  const ownMan = `D${table}`;
  const offside = lose("{attack} have strayed offside.");
  const disputed = lose("Offside, says the flag. {attack} cannot believe it.");
  const flag = lose("{attack} run out of ideas by the corner flag.");
  const floated = lose("The cross hangs too long, and {defence} head it clear.");
  const tame = lose("A tame cross gives {defence} no trouble.");
  const counter = lose("{defence} nick it and pour into the open spaces.", { at: 1 });
  const touch = lose("It runs into touch. Throw-in, {defence}.");
  const slide = (defender: Reference): Cell => lose("{defender} times his slide to perfection.", { defender });
  const tumble = (player: Reference): Cell => lose("{player} hits the deck and gets nothing for it.", { player });
  const dawdle = (player: Reference): Cell =>
    lose("{player} wants one more touch, and the chance has gone.", { player });
  const scramble = lose("Pinball in the area, until {defence} hack it away.");
  const gathered = lose("It runs through to {keeper}.");
  const cleared = lose("{defence} get it away and keep it.");
  const beaten = note(
    "heavyUnderdog",
    table === 3 ? lose("{keeper} races off his line and clears to a team-mate.") : cleared,
  );
  const stabbed = keep("A sly ball into the box is stabbed away, only as far as {attack}.");
  const slack = keep("{defence} make a mess of clearing, and the siege goes on.");
  const repelled = keep("The cross is dealt with, but {attack} pick up the pieces.");
  return {
    11: of(offside, disputed, offside, disputed, offside),
    12: of(flag, floated, lose("A wrestling match, and {attack} lose both it and their temper."), floated, flag),
    13: lose("{attack} run into a wall of shirts."),
    14: of(
      tumble("S1"),
      lose("Legs everywhere in the box, and {defence} emerge with it."),
      lose("{attack} make a mess of a promising move."),
      lose("{attack} lose it and howl for a whistle that never comes."),
      tumble("S2"),
    ),
    16: of(tame, counter, lose("The right idea with the cross, but {defence} have it."), counter, tame),
    21: of(touch, slide("D1"), lose("The cross is whipped in too hot to handle."), slide("D2"), touch),
    22: lose("The cross clears everybody, and {defence} collect."),
    23: freeKick("Brought down within range. Free kick, {attack}."),
    ...((table === 1 || table === 3) && { 25: keep("A poor cross, but {attack} get it back.") }),
    26: goalKick("{defender} shepherds {player} over the goal line.", {
      player: `S${table}`,
      defender: table === 5 ? "?" : ownMan,
    }),
    31: lose("{defender} flattens {player}, and the referee says it was fair.", {
      player: of("S1", "S2", "S1", "S2", "S3"),
      defender: of("D2", "D1", "D3", "D4", "D5"),
    }),
    32: goalKick(
      table === 3
        ? "{player} is boxed in on the byline and runs it out."
        : "{player} stretches every sinew and cannot keep it in.",
      { player: of("S4", "S3", "S2", "S1", "S1") },
    ),
    33: table === 4 ? keep("{keeper} takes no chances and finds touch. {attack} throw in.") : gathered,
    34: lose("{player} wriggles past one, past two, but not past the last.", {
      player: of("S5", "S4", "S2", "S3", "S1"),
    }),
    35: of(dawdle("?"), scramble, lose("It is drilled across and thumped straight back out."), scramble, dawdle("S1")),
    36: cell(beaten.words, beaten.effect),
    41: keep("{defender} scrapes it out of the goalmouth, but {attack} come again.", { defender: ownMan }),
    42: of(
      stabbed,
      keep("A striker stands free, and the pass is poked away just in time. Still {attack}."),
      stabbed,
      keep("{defence} charge out, and {attack} have to turn and shield it."),
      keep("{defence} charge out and push {attack} back to halfway.", { gain: -1 }),
    ),
    ...openings(table),
    55: keep(
      table === 1 || table === 5
        ? "The cross flashes past everyone, and {attack} retrieve it."
        : "{attack} camp outside the area.",
      {},
      beaten,
    ),
    56: table === 4 ? slack : repelled,
    61: corner("{defence} have to put it behind. Corner."),
    62: table === 2 ? slack : keep("In comes the cross, out it goes, and back come {attack}."),
    63: byHalf(
      of(
        [along("P1", "S1"), along("P1", "S3")],
        [along("P1", "S3"), along("P3", "S1")],
        [along("P3", "S2"), along("P5", "S4")],
        [relayed("P3", "P1", "?"), lofted("?", "S2")],
        [relayed("P1", "S3", "?"), noddedOn("?", "S1")],
      ),
      beaten,
    ),
    64: corner("Smashed against a defender, and {attack} have a corner."),
    66: byHalf(
      of(
        [along("P2", "S2"), along("P2", "S5")],
        [along("?", "S1"), along("P4", "S2")],
        [lofted("P3", "S4"), lofted("P4", "S2")],
        [oneTwo("P2"), oneTwo("S1")],
        [noddedOn("P1", "S1"), lofted("?", "S3")],
      ),
    ),
  };
}

export function actionTable(table: number): Chart {
  const across = acrossTheRow(table);
  return chart(
    { id: `action${table}`, title: `Action table ${table}`, family: "action" },
    ["0 advances", across, buildUp(table), atTheBack(table)],
    ["1 advance", across, buildUp(table), inMidfield(table)],
    ["2 advances", across, inAttack(table)],
  );
}
