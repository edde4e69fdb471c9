import { type ReactNode, type SyntheticEvent, useMemo, useState } from "react";
import { navigate } from "wouter/use-browser-location";
import { type Competition, clubLife } from "../../../competitions/competition.ts";
import { type Choices, choicesSchema } from "../../../competitions/planning/choices.ts";
import { HINDSIGHT, hindsightRule } from "../../../competitions/planning/hindsight.ts";
import { plan } from "../../../competitions/planning/plan.ts";
import type { RealSeason } from "../../../competitions/real-season.ts";
import type { Game } from "../../../core/game.ts";
import { Refusal } from "../../../core/refusal.ts";
import type { RuleOption } from "../../../core/rule-options.ts";
import { shaped } from "../../../core/shape.ts";
import { counted } from "../../../core/wording.ts";
import type { NewSeason } from "../../../server/competitions/protocol.ts";
import type { ShelfEntry } from "../../../server/protocol.ts";
import { api, useApi } from "../../ui/api.ts";
import { Button } from "../../ui/button.tsx";
import { Check, RuleFields, SelectField, TextField } from "../../ui/fields.tsx";
import { attempt } from "../../ui/toast.tsx";
import { usualRules } from "../../workshop/usual-rules.ts";
import { ClubField, RankingFields, WholeField } from "../ranking-fields.tsx";
import { FormatFields } from "./format-fields.tsx";

export interface Entrants {
  readonly game: Game;
  readonly season: RealSeason;
  /** Of teams from the shelf, for which the season holds only names. */
  readonly ids?: readonly string[];
}

function tryPlan(game: Game, season: RealSeason, choices: Choices): { planned?: Competition; refusal?: string } {
  try {
    return { planned: plan(game, season, shaped(choicesSchema, choices, "The competition")) };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.message };
    throw error;
  }
}

function outline({ teams, groups, fixtures, ties }: Competition): string {
  const inTables = fixtures.filter(({ tie }) => tie === undefined).length;
  const tables =
    inTables > 0 && `${counted(inTables, "fixture")}${groups.length > 1 ? ` in ${groups.length} tables` : ""}`;
  return [counted(teams.length, "team"), tables, ties.length > 0 && counted(ties.length, "knockout tie")]
    .filter(Boolean)
    .join(" · ");
}

/** The fitted rules first, and the printed ones beside them. */
function Editions({
  option,
  first,
  value,
  onChange,
}: {
  readonly option: RuleOption;
  readonly first: string;
  readonly value: string;
  onChange(value: string): void;
}): ReactNode {
  const editions = option.choices.toSorted((a, b) => Number(b.value === first) - Number(a.value === first));
  return (
    <fieldset className="field">
      <legend>{option.label}</legend>
      <div className="columns" style={{ "--column": "15rem" }}>
        {editions.map((edition) => (
          <label key={edition.value} className="season-edition">
            <input
              type="radio"
              name={option.key}
              checked={edition.value === value}
              onChange={() => onChange(edition.value)}
            />
            <b>{edition.label}</b>
            <span className="small">{edition.about}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

function Strengths({ game, season, onChange }: Entrants & { onChange(season: RealSeason): void }): ReactNode {
  const { strength } = clubLife(game).books;
  const [typed, setTyped] = useState<Record<number, number>>({});
  if (!strength) return null;
  const { label, about, least, most } = strength;
  const set = (at: number, value: number): void => {
    setTyped({ ...typed, [at]: value });
    const entrant = season.teams[at];
    if (value >= least && value <= most)
      onChange({ ...season, teams: season.teams.with(at, { ...entrant, team: strength.with(entrant.team, value) }) });
  };
  return (
    <details className="card">
      <summary>{label}</summary>
      <div className="stack season-details">
        <p className="faint small">{about}</p>
        <div className="season-strengths">
          {season.teams.map(({ team }, at) => (
            <WholeField
              key={at}
              label={team.name}
              min={least}
              max={most}
              value={typed[at] ?? strength.of(team)}
              onChange={(value) => set(at, value)}
            />
          ))}
        </div>
      </div>
    </details>
  );
}

export function SetupForm({ game, season: given, ids, onBack }: Entrants & { onBack(): void }): ReactNode {
  const { books } = clubLife(game);
  const fitted = ids ? undefined : hindsightRule(game, given);
  const [season, setSeason] = useState(given);
  const [name, setName] = useState(given.name);
  const [choices, setChoices] = useState<Choices>({ rules: { ...usualRules(game), ...given.hints.rules, ...fitted } });
  const [club, setClub] = useState<number>();
  const [house, setHouse] = useState("");
  const [fromToday, setFromToday] = useState(false);
  const [sending, setSending] = useState(false);
  const { data: houseRules = [] } = useApi<ShelfEntry[]>(
    game.readHouseRules ? `/api/games/${game.id}/house-rules` : null,
  );
  const { planned, refusal } = useMemo(() => tryPlan(game, given, choices), [game, given, choices]);
  const usual = useMemo(() => tryPlan(game, given, {}).planned, [game, given]);
  const change = (changes: Choices): void => setChoices({ ...choices, ...changes });
  const rules = choices.rules ?? {};
  const teams = season.teams.map(({ team }) => team);
  const edition = game.options.find(({ key }) => fitted?.[key] !== undefined);
  const real = planned?.fixtures.filter((fixture) => fixture.real).length ?? 0;
  const ranked = planned ?? usual;

  const create = async (event: SyntheticEvent): Promise<void> => {
    event.preventDefault();
    const asked: NewSeason = {
      game: game.id,
      ...(ids ? { teams: ids } : { season }),
      choices: { ...choices, name },
      house: house || undefined,
      club,
      fromToday,
    };
    setSending(true);
    await attempt(async () => navigate(`/seasons/${(await api<{ id: string }>("POST", "/api/seasons", asked)).id}`));
    setSending(false);
  };
  return (
    <form className="stack" onSubmit={create}>
      <section className="card stack">
        <div className="columns" style={{ "--column": "15rem" }}>
          <TextField label="Name" required maxLength={200} autoFocus value={name} onChange={setName} />
          <ClubField teams={teams} value={club} onChange={setClub} />
        </div>
        {edition && fitted && (
          <Editions
            option={edition}
            first={fitted[edition.key]}
            value={rules[edition.key]}
            onChange={(value) => change({ rules: { ...rules, [edition.key]: value } })}
          />
        )}
        {planned?.real && !books.hindsight && <p className="faint small">{HINDSIGHT}</p>}
      </section>
      <section className="card stack">
        <FormatFields season={given} inSeries={!books.points} choices={choices} onChange={change} />
        {real > 0 && (
          <Check
            label={`Begin with the ${counted(real, "real result")} already in`}
            value={fromToday}
            onChange={setFromToday}
          />
        )}
      </section>
      {ranked && ranked.groups.length > 0 && (
        <details className="card">
          <summary>{books.points ? "Points, tie-breaks and deductions" : "Tie-breaks"}</summary>
          <div className="season-details">
            <RankingFields ranking={ranked.ranking} teams={teams} scoreName={books.scoreName} onChange={change} />
          </div>
        </details>
      )}
      {!ids && given.fixtures.some(({ knockout, neutral }) => knockout || neutral) && (
        <Strengths game={game} season={season} onChange={setSeason} />
      )}
      <details className="card">
        <summary>Rule options{houseRules.length > 0 && " and house rules"}</summary>
        <div className="stack season-details">
          {houseRules.length > 0 && (
            <SelectField
              label="House rules"
              value={house}
              choices={[
                { value: "", label: "None" },
                ...houseRules.map(({ id, name }) => ({ value: id, label: name })),
              ]}
              onChange={setHouse}
            />
          )}
          <RuleFields
            options={game.options.filter((option) => option !== edition)}
            value={rules}
            onChange={(now) => change({ rules: now })}
          />
        </div>
      </details>
      <div className="card save-bar row spread">
        <span role="status" className={refusal && "season-refusal"}>
          {planned ? outline(planned) : refusal}
        </span>
        <div className="row">
          <Button onClick={onBack}>Other teams</Button>
          <Button type="submit" look="primary" icon="die" disabled={!planned || sending}>
            Begin the competition
          </Button>
        </div>
      </div>
    </form>
  );
}
