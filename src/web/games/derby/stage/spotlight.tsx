import { type ReactNode, useEffect, useState } from "react";
import { listed } from "../../../../core/wording.ts";
import { ACTION_CARDS } from "../../../../games/derby/action-cards.ts";
import { lastToPlay } from "../../../../games/derby/common.ts";
import { DERBY_CARDS } from "../../../../games/derby/derby-cards.ts";
import { LIMIT } from "../../../../games/derby/field.ts";
import { COACH, type DerbyKit, type DerbyView, seatOf } from "../../../../games/derby/types.ts";
import { HALF_NAMES, tacticName } from "../../../../games/derby/words.ts";
import { Card, CardBack } from "../cards/card.tsx";
import { actionFace, derbyFace } from "../cards/faces.ts";

const PEP_TALK_SECONDS = 20;

/** It hurries the Coach along, and stops nothing when it runs out. */
function PepTalkClock(): ReactNode {
  const [left, setLeft] = useState(PEP_TALK_SECONDS);
  useEffect(() => {
    const ticking = setInterval(() => setLeft((seconds) => Math.max(0, seconds - 1)), 1000);
    return () => clearInterval(ticking);
  }, []);
  return (
    <span className="derby-pep-clock" role="timer" style={{ "--left": left / PEP_TALK_SECONDS }}>
      {left}
    </span>
  );
}

interface SceneProps {
  readonly picture: ReactNode;
  readonly eyebrow: string;
  readonly title: string;
  readonly children: string;
}

function Scene({ picture, eyebrow, title, children }: SceneProps): ReactNode {
  return (
    <div className="derby-spotlight">
      <div key={eyebrow + title} className="derby-spotlight-picture">
        {picture}
      </div>
      <div>
        <p className="derby-eyebrow">{eyebrow}</p>
        <h2>{title}</h2>
        <p>{children}</p>
      </div>
    </div>
  );
}

interface SpotlightProps {
  readonly kit: DerbyKit;
  readonly view: DerbyView;
  readonly asked: readonly number[];
}

/** The latest thing to happen in the Locker room, large enough for the back of the room. */
export function Spotlight({ kit, view, asked }: SpotlightProps): ReactNode {
  const { tactic, faceDown, plan, omen, half } = view;
  const { coach } = kit.teams[0];
  const name = (player: number): string => kit.footballers[player].name;
  const last = lastToPlay(view);
  const latest = view.faceUp.at(-1);
  if (tactic)
    return (
      <Scene picture={<CardBack />} eyebrow={`${coach} locks it in`} title={tacticName(tactic)}>
        No more changes. The cards go into the Commentator's deck.
      </Scene>
    );
  if (faceDown.length > 0 && asked.includes(COACH))
    return (
      <Scene picture={<PepTalkClock />} eyebrow="The pep talk" title={`Quiet for ${coach}!`}>
        Stir their hearts, then lock your choices. Did the last three play for the plan, or for glory?
      </Scene>
    );
  if (faceDown.length > 0 || last.some((player) => asked.includes(seatOf(player))))
    return (
      <Scene picture={<CardBack />} eyebrow="Face down" title={listed(last.map(name))}>
        Promise anything you like. Nobody shows a card.
      </Scene>
    );
  if (latest)
    return (
      <Scene picture={<Card face={actionFace(latest.card)} />} eyebrow="The boast" title={name(latest.player)}>
        {ACTION_CARDS[latest.card].prompt}
      </Scene>
    );
  if (plan)
    return (
      <Scene picture={<CardBack />} eyebrow={`${coach}'s plan, for now`} title={tacticName(plan)}>
        Play for the plan, or play your secret star for glory. A star pays only if the team passes the test.
      </Scene>
    );
  if (omen)
    return (
      <Scene picture={<Card face={derbyFace(omen.card)} />} eyebrow="Act it out" title={name(omen.actor)}>
        {DERBY_CARDS[omen.card].prompt}
      </Scene>
    );
  return (
    <Scene picture={<CardBack />} eyebrow={HALF_NAMES[half]} title="The Locker room">
      {`Each footballer plays one card, and the Coach decides how they add up. Beat the opponents' value and stay under ${LIMIT} to have the better of the half.`}
    </Scene>
  );
}
