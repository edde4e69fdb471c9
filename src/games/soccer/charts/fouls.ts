import {
  advance,
  type Cell,
  type Chart,
  cell,
  chart,
  type Effect,
  freeKick,
  lose,
  note,
  penalty,
  rare,
} from "./chart.ts";

const BOOKED: Effect = { foul: "defence", defender: "?", card: "yellow" };
const HURT: Effect = { foul: "defence", player: "?", injury: "player", stoppage: 2 };

export function foulTable(): Chart {
  const pushed = lose("It goes against {attack}, for a push.", { foul: "attack" });
  const both = {
    2: rare("There is more to this than a free kick."),
    5: pushed,
    11: lose("{attack} are pulled up for backing in.", { foul: "attack" }),
    12: lose("It is against {attack}, and the referee calls {player} over.", {
      foul: "attack",
      player: "?",
      card: "yellow",
    }),
  };
  return chart(
    { id: "foul", title: "Foul table", family: "foul", dice: "sum" },
    [
      "0 or 1 advances",
      both,
      {
        "3-4": advance("{defender} stops the move by unfair means.", BOOKED),
        6: advance("{defender} is the culprit, and the referee wants a word.", BOOKED),
        7: advance("{player} is caught late and needs the physio.", HURT),
        "8-9": advance("It is against {defender}, who is called over.", BOOKED),
        10: advance("{player} stays down after that challenge.", HURT),
      },
    ],
    [
      "2 advances",
      both,
      {
        3: freeKick("{defender} takes one for the team, just outside the area.", BOOKED),
        4: freeKick("A free kick in shooting range, and {player} is hurt.", HURT),
        6: freeKick("Inside or outside? Outside, says the referee, amid uproar."),
        7: freeKick("{defender} concedes a free kick in a dangerous spot.", BOOKED),
        8: freeKick("Free kick to {attack}, twenty yards out."),
        9: penalty(
          "{defender} has brought his man down in the box. Penalty!",
          {},
          note("heavyUnderdogUnlessLevel", pushed),
        ),
        10: freeKick("{player} wins a free kick the painful way.", HURT),
      },
    ],
  );
}

/** {player} is the offender, whichever side he is on. */
export function bookingChart(): Chart {
  const yellow = (words: string): Cell => cell(words, { booking: "yellow" });
  const worse = (words: string): Cell => cell(words, { booking: "redIfLevel" });
  const both = {
    2: cell("The real trouble is on the touchline, where the coach has said too much.", { booking: "coach" }),
    3: yellow("{player} has been running down the clock."),
    10: yellow("{player} stands over the ball to hold up the restart."),
  };
  return chart(
    { id: "booking", title: "Yellow card description", family: "booking", dice: "sum" },
    [
      "Against the defence",
      both,
      {
        4: worse("{player} flew in with his studs showing."),
        5: yellow("{player} slid in far too hard."),
        6: yellow("{player} had both arms round his man."),
        7: yellow("{player} went to ground and took the legs."),
        8: yellow("{player} hauled him back by the collar."),
        9: yellow("{player} led with his elbow."),
        11: yellow("{player} stopped it with his hand, and everyone saw."),
        12: worse("{player} raised a hand to an opponent."),
      },
    ],
    [
      "Against the attack",
      both,
      {
        "4-5": yellow("{player} went down with nobody near him."),
        "6-7": yellow("{player} slapped his marker away."),
        "8-9": yellow("{player} brought it down with his arm."),
        11: worse("{player} has told the referee what he thinks of him."),
        12: yellow("{player} has been seen to spit."),
      },
    ],
  );
}
