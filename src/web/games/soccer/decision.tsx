import { type ComponentProps, type ReactNode, useState } from "react";
import { onPitch } from "../../../games/soccer/teams/line-up.ts";
import { type LineUp, NOBODY, type SoccerTeam } from "../../../games/soccer/teams/team.ts";
import type { Answer, SoccerTypes } from "../../../games/soccer/types.ts";
import type { Board } from "../../table/board.ts";
import { Button } from "../../ui/button.tsx";
import { Crest } from "../../ui/crest.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { SelectField } from "../../ui/fields.tsx";
import { Tabs } from "../../ui/tabs.tsx";
import { LineUpEditor, playerChoices } from "./line-up-editor.tsx";
import { PushOffer } from "./push-offer.tsx";

function Substitution({
  team,
  lineUp,
  onDone,
}: {
  readonly team: SoccerTeam;
  readonly lineUp: LineUp;
  onDone(answer: Answer): unknown;
}): ReactNode {
  const playing = onPitch(lineUp);
  const [off, setOff] = useState(playing[playing.length - 2]);
  const [wanted, setWanted] = useState(NOBODY);
  const bench = lineUp.bench.filter((player) => (team.players[player].position === "GK") === (off === lineUp.keeper));
  const on = bench.includes(wanted) ? wanted : bench[0];
  return (
    <div className="stack">
      <div className="row fields">
        <SelectField label="Off" choices={playerChoices(team, playing)} value={off} onChange={setOff} />
        {on === undefined ? (
          <p>Nobody on the bench can take his place.</p>
        ) : (
          <SelectField label="On" choices={playerChoices(team, bench)} value={on} onChange={setWanted} />
        )}
        <Button
          look="primary"
          icon="swap"
          disabled={on === undefined}
          onClick={() => onDone({ kind: "substitute", off, on })}
        >
          Make the change
        </Button>
      </div>
      <p className="faint small">The substitute takes the ranks of the player whom he replaces.</p>
    </div>
  );
}

export function Decision(props: ComponentProps<NonNullable<Board<SoccerTypes>["Decision"]>>): ReactNode {
  const { open, setup, view, children } = props;
  const { question } = open;
  const [shown, setShown] = useState(false);
  const team = setup.teams[question.side];
  const { lineUp } = view.sides[question.side];
  if (question.kind === "push")
    return <PushOffer {...props} side={question.side} onPush={() => props.answer(open.id, { kind: "push" })} />;
  if (question.kind !== "lineUp" && question.kind !== "changes") return children;

  const give = async (answer: Answer): Promise<void> => setShown(!(await props.answer(open.id, answer)));
  const available =
    question.kind === "lineUp"
      ? [...team.players.keys()].filter((player) => !question.absent.includes(player))
      : undefined;
  const editor = (
    <div className="stack">
      <LineUpEditor {...{ team, lineUp, available }} onDone={(chosen) => give({ kind: "lineUp", lineUp: chosen })} />
    </div>
  );
  const changes = [
    { title: "Substitute", body: <Substitution team={team} lineUp={lineUp} onDone={give} /> },
    { title: "Re-rank", body: editor },
  ];
  return (
    <>
      <Button small onClick={() => setShown(true)}>
        <Crest team={team} /> {available ? "Pick the line-up" : "Substitutes and ranks"}
        <span className="visually-hidden"> for {team.name}</span>
      </Button>
      {shown && (
        <Dialog title={team.name} wide onClose={() => setShown(false)}>
          {available ? editor : <Tabs label="Changes" tabs={changes} />}
        </Dialog>
      )}
    </>
  );
}
