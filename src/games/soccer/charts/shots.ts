import {
  byTable,
  type Cell,
  type Chart,
  chart,
  corner,
  goal,
  goalKick,
  keep,
  lose,
  note,
  rare,
  shot,
} from "./chart.ts";

const missed = (words: string): Cell => goalKick(words, { attempt: "off" });
const grazed = (words: string): Cell => goalKick(words, { attempt: "close" });
const held = (words: string): Cell => lose(words, { attempt: "saved" });
const tipped = (words: string): Cell => corner(words, { attempt: "saved" });
const flagged = (words: string): Cell => lose(words, { attempt: "off" });

export function shotTable(table: number): Chart {
  const of = byTable(table);
  const scores = "{player} goes for goal…";
  const smothered = lose("{player} cannot dig it out from under his feet, and {defence} clear.");
  const straight = held("{player} keeps it low, but straight at {keeper}.");
  const whisker = grazed("{player} holds his head: a coat of paint over the bar.");
  const twice = held("{keeper} gets down to {player}'s shot, then flings himself on the loose ball.");
  const skied = missed("{player} finds the back of the stand.");
  const curled = grazed("{player} bends it round {keeper}, and a fraction round the post too.");
  const trickle = keep("{player}'s scuff is creeping in until a boot sends it for a throw.", {
    attempt: "close",
    at: 2,
  });
  const fingertips = held("{keeper}, falling, paws {player}'s shot down and lies on it.");
  const flying = held("{keeper} takes off and holds {player}'s drive.");
  const chalkedOff = flagged("{player} has it in the net, but the flag is up.");
  const offside = flagged("{player} was offside as he struck it.");
  const scuffed = missed("{player} gets no power on it, and no direction either.");
  const sideNetting = missed("Half the ground cheers, but {player} has hit the side netting.");
  const rushed = missed("{player} snatches at it and misses by a street.");
  const blocker = of("D1", "D1", "D2", "D3", "D4");
  return chart({ id: `shot${table}`, title: `Shot table ${table}`, family: "shot" }, [
    "Shot",
    {
      "11-12": goal(scores),
      13: goal(scores, {}, note("heavyUnderdog", smothered), note("underdog", smothered)),
      14: shot("{keeper} can only parry, and {player} pounces!", {
        attempt: "saved",
        modifier: -4,
        player: of("S1", "S2", "S3", "S4", "?"),
      }),
      15: grazed("{player} clips the outside of the post!"),
      16: grazed("{player} rattles the bar, and it flies over!"),
      21: tipped("{player} must score, but {keeper} claws it behind!"),
      22: tipped("{player} hits it sweetly. {keeper} goes left and turns it round!"),
      23: tipped("{player} picks his spot. {keeper} goes right and pushes it wide!"),
      24: tipped("{keeper} arches back to tip {player}'s effort over."),
      25: of(
        straight,
        whisker,
        grazed("{player} is only just too high."),
        missed("{player} will not want to see that one again."),
        whisker,
      ),
      26: grazed("{player} drags it a foot past the left post."),
      31: grazed("{player} shaves the right post."),
      32: missed("{player} leans back and lifts it over."),
      33: of(
        missed("{player} mishits it, and it bobbles wide."),
        twice,
        twice,
        twice,
        goalKick("{player} rolls it to {keeper}, who will kick long.", { attempt: "saved" }),
      ),
      34: of(skied, curled, skied, curled, skied),
      35: rare("{player} draws back his foot…", { book: of(1, 2, 1, 2, 1) }),
      36: missed("{player} sends a daisy-cutter past the post."),
      41: missed("{player} pulls it left."),
      42: corner("{defender} throws himself in {player}'s way. Corner.", {
        attempt: "off",
        defender: table === 5 ? "?" : blocker,
      }),
      43: missed("{player} slices it right."),
      44: corner("{player}'s shot loops behind off {defender}.", { attempt: "off", defender: blocker }),
      45: lose("{defender} charges down {player}'s shot, and {defence} tidy up.", {
        attempt: "off",
        defender: of("D1", "D2", "D2", "D3", "?"),
      }),
      46: keep("{player} hits {defender}, and it breaks for {attack}.", { attempt: "off", at: 2, defender: blocker }),
      51: held("{keeper} beats out {player}'s shot to a defender."),
      52: keep("{keeper} spreads himself to deny {player}, but {attack} still have it.", { attempt: "saved", at: 2 }),
      53:
        table % 2
          ? lose("{keeper} stops {player}, and the clearance starts a counter.", { attempt: "saved", at: 1 })
          : held("{keeper} stops {player}, and {defence} do the rest."),
      54: of(trickle, fingertips, trickle, fingertips, trickle),
      55: held("{keeper} gets his body behind {player}'s low one."),
      56: of(flying, chalkedOff, held("{player} warms {keeper}'s gloves."), chalkedOff, flying),
      61: held("{player} shoots, and {keeper} plucks it out of the air."),
      62: held("{keeper} juggles {player}'s shot and grabs it at the second go."),
      63: table === 3 ? grazed("From no angle at all, {player} flashes it across the face of goal!") : scuffed,
      64: of(offside, chalkedOff, chalkedOff, chalkedOff, offside),
      65: of(straight, straight, sideNetting, sideNetting, straight),
      66: of(straight, rushed, missed("{player} tries a lob, which drops on the roof of the net."), rushed, straight),
    },
  ]);
}
