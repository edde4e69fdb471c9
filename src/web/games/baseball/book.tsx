import { type ReactNode, useState } from "react";
import { BOOK, type BookEntry, ENTRIES } from "../../../games/baseball/book/book.ts";
import type { HouseRules } from "../../../games/baseball/options.ts";
import type { WorkshopProps } from "../../table/board.ts";
import { Check, SelectField, TextField } from "../../ui/fields.tsx";
import { Empty } from "../../ui/page.tsx";
import { usePrinting } from "../../ui/use-printing.ts";

const CHARTS = BOOK.map(({ name }, value) => ({ value, label: name }));

function Entry({
  entry,
  isOn,
  onChange,
}: {
  readonly entry: BookEntry;
  readonly isOn: boolean;
  onChange(on: boolean): void;
}): ReactNode {
  const { id, roll, outs, title, story, rule } = entry;
  return (
    <article className={isOn ? "paper bb-entry" : "paper bb-entry off"}>
      <b>{roll}</b>
      <h3>
        {title} {outs.length < 3 && <span className="tag">{outs.join("–")} out</span>}
      </h3>
      <span className="no-print">
        <Check label={`Use ${id}, ${title}`} hideLabel value={isOn} onChange={onChange} />
      </span>
      <p className="faint">{story}</p>
      <p>{isOn ? rule : "Switched off: read it as a routine ground out."}</p>
    </article>
  );
}

export function Book({ house, onChange }: WorkshopProps<HouseRules>): ReactNode {
  const [chosen, setChosen] = useState(0);
  const [sought, setSought] = useState("");
  const printing = usePrinting();
  const words = sought.trim().toLowerCase();
  const matches = ({ id, title, story, rule }: BookEntry): boolean =>
    `${id} ${title} ${story} ${rule}`.toLowerCase().includes(words);
  const charts = BOOK.filter((_, at) => printing || words !== "" || at === chosen)
    .map((chart) => ({ ...chart, entries: printing ? chart.entries : chart.entries.filter(matches) }))
    .filter(({ entries }) => entries.length > 0);
  const use = (id: string, on: boolean): void =>
    onChange({ ...house, off: on ? house.off.filter((each) => each !== id) : [...house.off, id] });
  return (
    <>
      <p>
        When Box 21 comes up with a Blue 6, roll all three dice on the chart for the bases. A batter whose turn is not
        settled then bats again. <span className="no-print">Clear an entry's tick to switch it off.</span>
      </p>
      <div className="row fields no-print">
        <SelectField label="Chart" choices={CHARTS} disabled={words !== ""} value={chosen} onChange={setChosen} />
        <TextField
          label="Search the whole book"
          type="search"
          placeholder="ejected, rain, Box 21"
          value={sought}
          onChange={setSought}
        />
        <p className="faint" role="status">
          {ENTRIES.size - house.off.length} of {ENTRIES.size} in use
        </p>
      </div>
      {charts.length === 0 && <Empty>Nothing in the book mentions that.</Empty>}
      {charts.map(({ key, name, entries }) => (
        <section key={key} className="stack">
          <h2>
            {name} <span className="eyebrow">{key === "E" ? "Read Red, then White" : "Add Red and White"}</span>
          </h2>
          <div className="bb-book">
            {entries.map((entry) => (
              <Entry
                key={entry.id}
                entry={entry}
                isOn={!house.off.includes(entry.id)}
                onChange={(on) => use(entry.id, on)}
              />
            ))}
          </div>
        </section>
      ))}
    </>
  );
}
