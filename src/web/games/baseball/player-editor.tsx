import { type ReactNode, useState } from "react";
import { clamp } from "../../../core/arithmetic.ts";
import { asDice } from "../../../games/baseball/charts.ts";
import { playerFromLine } from "../../../games/baseball/fitting/player.ts";
import { FIELD_CODES, type FieldCode } from "../../../games/baseball/positions.ts";
import { statLineFault } from "../../../games/baseball/read-team.ts";
import { type RealLine, realLine } from "../../../games/baseball/real-season.ts";
import type { BaseballTeam, Fielding, Player } from "../../../games/baseball/team.ts";
import { Button } from "../../ui/button.tsx";
import { Check, NumberField, SelectField, TextField } from "../../ui/fields.tsx";
import { Problem } from "../../ui/page.tsx";
import { Tabs } from "../../ui/tabs.tsx";
import { Deck } from "./team-cards.tsx";

const BATTING = {
  g: "Games",
  ab: "At bats",
  h: "Hits",
  doubles: "Doubles",
  triples: "Triples",
  hr: "Homers",
  bb: "Walks",
  hbp: "HBP",
  so: "Strikeouts",
  r: "Runs",
  sb: "Steals",
  cs: "Caught",
};
const PITCHING = {
  g: "Games",
  gs: "Starts",
  outs: "Outs",
  h: "Hits",
  hr: "Homers",
  bb: "Walks",
  so: "Strikeouts",
  er: "Earned runs",
  w: "Wins",
  l: "Losses",
  sv: "Saves",
  wp: "Wild",
};
const RATINGS = { speed: "Speed", arm: "Arm", passedBall: "Passed ball", durability: "Box 21" } as const;

export const AN_EVERYDAY_PLAYER = realLine.parse({
  batting: { g: 140, ab: 500, h: 130, doubles: 24, triples: 3, hr: 14, bb: 48, so: 90, r: 65, sb: 8, cs: 4 },
  games: { LF: 140 },
});
const A_STARTER = realLine.parse({
  pitching: { g: 30, gs: 30, outs: 540, h: 178, hr: 18, bb: 60, so: 120, er: 80, w: 11, l: 11, wp: 5 },
});

const upTo = (most: number, least = 1): { value: number; label: string }[] =>
  Array.from({ length: most - least + 1 }, (_, at) => ({ value: least + at, label: String(least + at) }));
const CHANCES = upTo(36, 0).map(({ value }) => ({ value, label: asDice(value) }));
const ERRORS = CHANCES.slice(1).map(({ label }) => ({ value: Number(label), label }));
const HANDS = [
  { value: "R", label: "Right" },
  { value: "L", label: "Left" },
  { value: "S", label: "Both" },
] as const;

interface Editing {
  readonly player: Player;
  onChange(player: Player): void;
}

function StatLineFields({ line, onChange }: { readonly line: RealLine; onChange(line: RealLine): void }): ReactNode {
  const fields = (part: "batting" | "pitching", labels: Record<string, string>, total: string): ReactNode => {
    const figures: Record<string, number> = line[part] ?? {};
    // The fit works plate appearances out again from what is typed.
    const change = (key: string, value = 0): void =>
      onChange(
        realLine.parse({
          ...line,
          [part]: { ...figures, [key]: clamp(Math.round(value), 0, 99_999), [total]: 0 },
        }),
      );
    return (
      <fieldset className="row fields">
        <legend className="eyebrow">{part}</legend>
        {Object.entries(labels).map(([key, label]) => (
          <NumberField
            key={key}
            label={label}
            min={0}
            placeholder="0"
            value={figures[key] || undefined}
            onChange={(value) => change(key, value)}
          />
        ))}
      </fieldset>
    );
  };
  return (
    <div className="stack">
      {fields("batting", BATTING, "pa")}
      <Check
        label="He pitches"
        value={line.pitching !== undefined}
        onChange={(on) => onChange({ ...line, pitching: on ? A_STARTER.pitching : undefined })}
      />
      {line.pitching && fields("pitching", PITCHING, "faced")}
    </div>
  );
}

function RatingFields({ player, onChange }: Editing): ReactNode {
  const { pitching } = player;
  return (
    <div className="row fields">
      {Object.entries(RATINGS).map(([key, label]) => (
        <SelectField
          key={key}
          label={label}
          choices={upTo(5)}
          value={player[key as keyof typeof RATINGS]}
          onChange={(value) => onChange({ ...player, [key]: value })}
        />
      ))}
      <SelectField
        label="Steal"
        choices={CHANCES}
        value={player.steal}
        onChange={(steal) => onChange({ ...player, steal })}
      />
      <SelectField
        label="Clutch"
        choices={upTo(2, -2)}
        value={player.clutch}
        onChange={(clutch) => onChange({ ...player, clutch })}
      />
      {pitching &&
        (
          [
            ["endurance", "Endurance", 99],
            ["relief", "In relief", 99],
            ["hold", "Hold", 5],
          ] as const
        ).map(([key, label, most]) => (
          <SelectField
            key={key}
            label={label}
            choices={upTo(most)}
            value={pitching[key]}
            onChange={(value) => onChange({ ...player, pitching: { ...pitching, [key]: value } })}
          />
        ))}
    </div>
  );
}

function FieldingFields({ player, onChange }: Editing): ReactNode {
  const set = (code: FieldCode, rated: Fielding | undefined): void => {
    const { [code]: _old, ...others } = player.fielding;
    onChange({ ...player, fielding: rated ? { ...others, [code]: rated } : others });
  };
  return (
    <div className="stack">
      <p className="faint small">
        Defence is best at 5 for catchers and outfielders, and at 1 for the rest. A roll above the error rating errs.
      </p>
      <div className="bb-gloves">
        {FIELD_CODES.map((code) => {
          const rated = player.fielding[code];
          return (
            <div key={code} className="row">
              <Check
                label={code}
                value={rated !== undefined}
                onChange={(on) => set(code, on ? { defence: 3, error: 62 } : undefined)}
              />
              {rated && (
                <SelectField
                  label={`Defence at ${code}`}
                  hideLabel
                  choices={upTo(5)}
                  value={rated.defence}
                  onChange={(defence) => set(code, { ...rated, defence })}
                />
              )}
              {rated && (
                <SelectField
                  label={`Error rating at ${code}`}
                  hideLabel
                  choices={ERRORS}
                  value={rated.error}
                  onChange={(error) => set(code, { ...rated, error })}
                />
              )}
            </div>
          );
        })}
      </div>
    </div>
  );
}

/** A change to a line fits that side of his card again, and leaves the rest of him as he was. */
function refitted(player: Player, real: RealLine, team: BaseballTeam): Player {
  const fitted = playerFromLine({ ...player, real }, team.real);
  const { boxes, triples, hitByPitch, speed, steal, clutch } = fitted;
  const battingChanged = JSON.stringify(real.batting) !== JSON.stringify(player.real?.batting);
  const pitchingChanged = JSON.stringify(real.pitching) !== JSON.stringify(player.real?.pitching);
  return {
    ...player,
    ...(battingChanged && { boxes, triples, hitByPitch, speed, steal, clutch }),
    ...(pitchingChanged && { pitching: fitted.pitching }),
    real,
  };
}

export function PlayerEditor({
  team,
  player: initial,
  onDone,
}: {
  readonly team: BaseballTeam;
  readonly player: Player;
  onDone(player: Player): void;
}): ReactNode {
  const [player, setPlayer] = useState(initial);
  const [line, setLine] = useState(initial.real ?? {});
  const fault = line === (initial.real ?? line) ? undefined : statLineFault(line);
  const changeLine = (real: RealLine): void => {
    setLine(real);
    if (!statLineFault(real)) setPlayer(refitted(player, real, team));
  };
  const tabs = [
    { title: "Stat line", body: <StatLineFields line={line} onChange={changeLine} /> },
    { title: "Ratings", body: <RatingFields player={player} onChange={setPlayer} /> },
    { title: "Fielding", body: <FieldingFields player={player} onChange={setPlayer} /> },
  ];
  return (
    <div className="bb-player-editor">
      <div className="stack">
        <div className="row fields">
          <TextField
            label="Name"
            maxLength={80}
            value={player.name}
            onChange={(name) => setPlayer({ ...player, name })}
          />
          <SelectField
            label="Bats"
            choices={HANDS}
            value={player.bats}
            onChange={(bats) => setPlayer({ ...player, bats })}
          />
          <SelectField
            label="Throws"
            choices={[HANDS[0], HANDS[1]]}
            value={player.throws}
            onChange={(throws) => setPlayer({ ...player, throws })}
          />
          <NumberField
            label="Age"
            min={5}
            max={99}
            value={player.age}
            onChange={(age) => setPlayer({ ...player, age })}
          />
        </div>
        <Tabs label="The player" tabs={tabs} />
        {fault && <Problem>He has {fault}.</Problem>}
        <div className="row">
          <Button
            look="primary"
            icon="tick"
            disabled={fault !== undefined || player.name.trim() === ""}
            onClick={() => onDone(player)}
          >
            Keep this card
          </Button>
        </div>
      </div>
      <Deck team={team} players={[player]} />
    </div>
  );
}
