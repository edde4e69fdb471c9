import { type ReactNode, useState } from "react";
import { SIDES } from "../../../../core/table.ts";
import { CONDITIONS, STATS } from "../../../../games/skirmish/cards.ts";
import { type Point, pointOf } from "../../../../games/skirmish/geometry.ts";
import { nearestOnPitch } from "../../../../games/skirmish/pitch.ts";
import type { HandChange } from "../../../../games/skirmish/questions.ts";
import { handFault } from "../../../../games/skirmish/rules/by-hand.ts";
import { boostOf, type Model, movedTo, type Position, playing } from "../../../../games/skirmish/state.ts";
import {
  CONDITION_NAMES,
  capital,
  changeName,
  modelName,
  STAT_NAMES,
  teamName,
} from "../../../../games/skirmish/words/names.ts";
import { Button } from "../../../ui/button.tsx";
import { SelectField } from "../../../ui/fields.tsx";
import { modelAt, touches } from "../pitch/aiming.ts";
import { Ring, Trail } from "../pitch/marks.tsx";
import { Ball, Token } from "../pitch/token.tsx";
import { stageOf, useShowing } from "../stage.ts";
import { Stepper } from "../stepper.tsx";
import { Ask, type Asking, Chip, Hint, OnPitch } from "./ask.tsx";

const THE_BALL = -1;
const THE_TEAMS = -2;

interface FieldsProps {
  readonly position: Position;
  readonly change: HandChange | undefined;
  onChange(change: HandChange): void;
}

type Counter = Extract<HandChange, { value: number }>;

/** A number as it stands, or as the drafted change would leave it. */
function Count({
  position,
  change,
  onChange,
  label,
  now,
}: FieldsProps & { readonly label: string; readonly now: Counter }): ReactNode {
  const drafted =
    change && "value" in change && JSON.stringify({ ...change, value: now.value }) === JSON.stringify(now);
  return (
    <Stepper
      label={label}
      value={drafted ? change.value : now.value}
      allows={(value) => !handFault(position, { ...now, value })}
      onChange={(value) => onChange({ ...now, value })}
    />
  );
}

function TeamFields(fields: FieldsProps): ReactNode {
  const { position } = fields;
  return (
    <div className="sk-steppers wide">
      {SIDES.flatMap((side) =>
        (["score", "momentum"] as const).map((set) => (
          <Count
            key={set + side}
            {...fields}
            label={`${capital(set)}, ${teamName(position, side)}`}
            now={{ set, side, value: position[set][side] }}
          />
        )),
      )}
    </div>
  );
}

function ModelFields({ model, ...fields }: FieldsProps & { readonly model: Model }): ReactNode {
  const { position, onChange } = fields;
  const { id } = model;
  const byHand = { ...model, boosts: model.boosts.filter(({ name }) => name === "By hand") };
  return (
    <>
      <div className="sk-chips">
        {CONDITIONS.map((condition) => (
          <Chip
            key={condition}
            on={model[condition]}
            onClick={() => onChange({ set: "condition", model: id, condition, on: !model[condition] })}
          >
            {capital(CONDITION_NAMES[condition])}
          </Chip>
        ))}
        <Chip on={model.activated} onClick={() => onChange({ set: "activated", model: id, on: !model.activated })}>
          Activated
        </Chip>
        <Chip on={position.ball.carrier === id} onClick={() => onChange({ set: "carrier", model: id })}>
          Has the ball
        </Chip>
      </div>
      <div className="sk-steppers">
        <Count {...fields} label="HP" now={{ set: "hp", model: id, value: model.hp }} />
        <Count {...fields} label="Influence" now={{ set: "influence", model: id, value: model.influence }} />
      </div>
      <details>
        <summary>Change a stat for this turn</summary>
        <div className="sk-steppers">
          {STATS.map((stat) => (
            <Count
              key={stat}
              {...fields}
              label={capital(STAT_NAMES[stat])}
              now={{ set: "boost", model: id, stat, value: boostOf(byHand, stat) }}
            />
          ))}
        </div>
      </details>
    </>
  );
}

/** Carries out what a card gives only in prose, or sets up a position. Each change is logged, and needs consent. */
export function ByHand({ position, answer }: Asking<"act">): ReactNode {
  const { kit, models, ball, active } = position;
  const stage = stageOf(kit);
  const inspected = useShowing(kit, "inspected");
  const [subject, setSubject] = useState(
    () =>
      models.find(({ side, player }) => side === inspected?.side && player === inspected.player)?.id ??
      active?.model ??
      0,
  );
  const [change, setChange] = useState<HandChange>();
  const model: Model | undefined = models[subject];
  const placed = change && "to" in change ? change.to : undefined;
  const cursor = { ...(placed ?? pointOf(model ?? ball)), radius: (model ?? ball).radius };

  const turnTo = (next: number): void => {
    setSubject(next);
    setChange(undefined);
    if (models[next]) stage.inspect(models[next], true);
  };
  const drag = (wish: Point): void => {
    const to = nearestOnPitch(kit.pitch, wish, cursor.radius);
    if (model) setChange({ set: "place", model: model.id, to });
    else if (subject === THE_BALL) setChange({ set: "ball", to });
  };
  const thingAt = (touch: typeof cursor): number | undefined =>
    modelAt(models, touch)?.id ?? (touches(touch, ball) ? THE_BALL : undefined);
  const leave = (): void => stage.show({ byHand: false });
  const subjects = [
    { value: THE_BALL, label: "The ball" },
    { value: THE_TEAMS, label: "Score and momentum" },
    ...models.map(({ id, side }) => ({ value: id, label: modelName(position, id), group: teamName(position, side) })),
  ];
  const fields = { position, change, onChange: setChange };
  return (
    <Ask
      title="Change by hand"
      chips={<SelectField label="What to change" hideLabel choices={subjects} value={subject} onChange={turnTo} />}
      next={
        change
          ? {
              label: capital(changeName(position, change)),
              fault: handFault(position, change),
              run: () => answer({ do: "byHand", change }),
            }
          : { label: "Back to the game", run: leave }
      }
      others={change && <Button onClick={() => setChange(undefined)}>Cancel</Button>}
    >
      {subject === THE_TEAMS && <TeamFields {...fields} />}
      {model && playing(model) && <ModelFields {...fields} model={model} />}
      <Hint>
        Drag a model or the ball anywhere, or tap a spot. Each change is logged, and the other side must agree.
      </Hint>
      <OnPitch
        kit={kit}
        grabs={(touch) => touches(touch, cursor) || thingAt(touch) !== undefined}
        pickUp={(touch) => touches(touch, cursor) || turnTo(thingAt(touch) ?? subject)}
        tap={(touch) => (thingAt(touch) === undefined ? drag(touch) : turnTo(thingAt(touch) ?? subject))}
        {...{ drag, cursor }}
      >
        {subject !== THE_TEAMS && <Ring round={cursor} beyond={200} look="target" />}
        {placed && (!model || playing(model)) && <Trail path={[model ?? ball, placed]} look="wake" />}
        {placed && (model ? <Token position={position} model={movedTo(model, placed)} ghost /> : <Ball at={placed} />)}
      </OnPitch>
    </Ask>
  );
}
