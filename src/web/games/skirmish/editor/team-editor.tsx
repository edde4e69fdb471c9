import { type ReactNode, useState } from "react";
import { Refusal } from "../../../../core/refusal.ts";
import { type Card, ROLES, type SkirmishTeam, usualRecovery } from "../../../../games/skirmish/cards.ts";
import { CARD_LIMITS, MOST_PLAYERS, MOST_PLAYS, readTeam } from "../../../../games/skirmish/team-file.ts";
import type { Skirmish } from "../../../../games/skirmish/types.ts";
import type { TeamEditorProps } from "../../../table/board.ts";
import { Button, IconButton } from "../../../ui/button.tsx";
import { NumberField, SelectField, TextField } from "../../../ui/fields.tsx";
import { ModelCard } from "../cards/card.tsx";
import { choicesOf, NEW_PLAY, PlayEditor } from "./play-editor.tsx";
import { PlaybookEditor } from "./playbook-editor.tsx";

type Figure = keyof typeof CARD_LIMITS;

const FIGURES: Record<Figure, string> = {
  jog: "Jog ″",
  sprint: "Sprint ″",
  tac: "TAC",
  kickDice: "Kick dice",
  kickRange: "Kick ″",
  def: "DEF",
  arm: "ARM",
  inf: "INF made",
  maxInf: "INF held",
  hp: "HP",
};
const BASES = ([30, 40, 50] as const).map((value) => ({ value, label: `${value} mm` }));
const ZONES = ([1, 2] as const).map((value) => ({ value, label: `${value}″` }));

/** What `read` gives, or the sentence with which it refuses a draft. */
export function readDraft<Read extends object>(read: () => Read): Read | string {
  try {
    return read();
  } catch (fault) {
    if (fault instanceof Refusal) return fault.message;
    throw fault;
  }
}

interface CardEditorProps {
  readonly card: Card;
  set(changes: Partial<Card>): void;
}

function Figures({ card, set }: CardEditorProps): ReactNode {
  const { role, hp, recovery } = card;
  // Recovery levels follow the HP and the role until they are given values of their own.
  const following = recovery.join() === usualRecovery(role, hp).join();
  const setWithRecovery = (changes: Partial<Card>): void =>
    set(following ? { ...changes, recovery: usualRecovery(changes.role ?? role, changes.hp ?? hp) } : changes);
  const setLevel = (place: number, level: number | undefined): void =>
    set({ recovery: level === undefined ? recovery.slice(0, place) : recovery.toSpliced(place, 1, level) });
  return (
    <>
      <div className="row fields">
        <TextField label="Name" maxLength={80} value={card.name} onChange={(name) => set({ name })} />
        <SelectField
          label="Role"
          choices={choicesOf(ROLES)}
          value={role}
          onChange={(chosen) => setWithRecovery({ role: chosen })}
        />
        <SelectField label="Base" choices={BASES} value={card.base} onChange={(base) => set({ base })} />
        <SelectField label="Melee zone" choices={ZONES} value={card.melee} onChange={(melee) => set({ melee })} />
      </div>
      <div className="row fields">
        {(Object.keys(FIGURES) as Figure[]).map((key) => (
          <NumberField
            key={key}
            label={FIGURES[key]}
            min={CARD_LIMITS[key][0]}
            max={CARD_LIMITS[key][1]}
            value={card[key]}
            onChange={(value = 0) => setWithRecovery({ [key]: value })}
          />
        ))}
        {["Returns with", "Or later with"].map((label, place) => (
          <NumberField
            key={label}
            label={label}
            min={1}
            max={hp}
            disabled={place > recovery.length}
            value={recovery[place]}
            onChange={(level) => setLevel(place, level)}
          />
        ))}
      </div>
    </>
  );
}

function PlaysAndTraits({ card: { plays, traits }, set }: CardEditorProps): ReactNode {
  return (
    <>
      {plays.map((play, place) => (
        <details key={place} className="sk-play-editor">
          <summary>{play.name || "A play with no name"}</summary>
          <PlayEditor
            value={play}
            onChange={(changed) => set({ plays: plays.with(place, changed) })}
            onRemove={() => set({ plays: plays.toSpliced(place, 1) })}
          />
        </details>
      ))}
      {traits.map((trait, place) => (
        <div key={place} className="sk-trait-editor">
          <TextField
            label="Trait"
            maxLength={80}
            value={trait.name}
            onChange={(name) => set({ traits: traits.with(place, { ...trait, name }) })}
          />
          <TextField
            label="Its text (not enforced)"
            value={trait.text}
            onChange={(text) => set({ traits: traits.with(place, { ...trait, text }) })}
          />
          <IconButton
            icon="bin"
            label="Remove this trait"
            onClick={() => set({ traits: traits.toSpliced(place, 1) })}
          />
        </div>
      ))}
      <div className="row">
        <Button
          small
          icon="add"
          disabled={plays.length >= MOST_PLAYS}
          onClick={() => set({ plays: [...plays, NEW_PLAY] })}
        >
          Add a play
        </Button>
        <Button small icon="add" onClick={() => set({ traits: [...traits, { name: "New trait", text: "" }] })}>
          Add a trait
        </Button>
      </div>
    </>
  );
}

function copyOf({ players }: SkirmishTeam, card: Card): Card {
  let number = 2;
  while (players.some(({ name }) => name === `${card.name} ${number}`)) number++;
  return { ...card, name: `${card.name} ${number}` };
}

export function TeamEditor({ team, onChange }: TeamEditorProps<Skirmish>): ReactNode {
  const { players } = team;
  const [wanted, setWanted] = useState(0);
  const place = Math.min(wanted, players.length - 1);
  const card = players[place];
  const set = (changes: Partial<Card>): void =>
    onChange({ ...team, players: players.with(place, { ...card, ...changes }) });
  const add = (): void => {
    onChange({ ...team, players: [...players, copyOf(team, card)] });
    setWanted(players.length);
  };
  const read = readDraft(() => readTeam(team));
  return (
    <>
      <TextField
        label="How they play"
        value={team.about ?? ""}
        onChange={(about) => onChange({ ...team, about: about || undefined })}
      />
      <div className="row">
        {players.map(({ name }, player) => (
          <Button key={player} small aria-pressed={player === place} onClick={() => setWanted(player)}>
            {name || "No name"}
          </Button>
        ))}
      </div>
      <div className="sk-editor">
        <div key={`${place} of ${players.length}`} className="card stack">
          <Figures card={card} set={set} />
          <PlaybookEditor initial={card.playbook} onChange={(playbook) => set({ playbook })} />
          <PlaysAndTraits card={card} set={set} />
        </div>
        <div className="stack">
          {typeof read === "string" ? (
            <p className="notice problem" role="status">
              {read}
            </p>
          ) : (
            <ModelCard card={read.players[place]} colour={team.colours[0]} />
          )}
          <div className="row">
            <Button small icon="add" disabled={players.length >= MOST_PLAYERS} onClick={add}>
              Add a model like this
            </Button>
            <Button
              small
              look="danger"
              icon="bin"
              disabled={players.length === 1}
              onClick={() => onChange({ ...team, players: players.toSpliced(place, 1) })}
            >
              Remove this model
            </Button>
          </div>
        </div>
      </div>
    </>
  );
}
