import { type ReactNode, useMemo, useState } from "react";
import { cellId } from "../../../games/soccer/charts/book.ts";
import { type ListedChart, listChart } from "../../../games/soccer/charts/listing.ts";
import type { Kit } from "../../../games/soccer/kit.ts";
import type { SoccerTypes } from "../../../games/soccer/types.ts";
import { lastRoll } from "../../../games/soccer/view.ts";
import type { Moment } from "../../table/board.ts";
import { Segments, SelectField } from "../../ui/fields.tsx";
import { CellWords, ChartTable } from "./chart-table.tsx";

const WHICH = [
  { value: "rolled", label: "Rolled" },
  { value: "next", label: "Next" },
] as const;

function useChart({ charts }: Kit, id: string | undefined): ListedChart {
  return useMemo(() => listChart(charts.charts.find((chart) => chart.id === id) ?? charts.charts[0]), [charts, id]);
}

/** One column at a glance, with the red die down and the white across, and the rolled cell in full. */
export function ChartInUse({ kit, events, view }: Moment<SoccerTypes>): ReactNode {
  const [which, setWhich] = useState<"rolled" | "next">("rolled");
  const last = lastRoll(kit, events);
  const rolled = which === "rolled" || !view.next ? last : undefined;
  const place = rolled ?? view.next;
  const chart = useChart(kit, place?.chart);
  const { title, cells } = chart.columns[place?.column ?? 0];
  const lit = cells.find(({ row }) => row === rolled?.row);
  const modified = rolled !== undefined && rolled.thrown !== rolled.row && chart.dice === "faces";
  const modifier = !rolled && !view.aside ? view.modifier : 0;
  return (
    <section className="paper stack chart-in-use" aria-label="The chart in use">
      <div className="row spread">
        <div>
          <h2>{chart.title}</h2>
          <p className="eyebrow">{title}</p>
        </div>
        <Segments label="Chart shown" hideLabel choices={WHICH} value={which} onChange={setWhich} />
      </div>
      <ol className="plain-list chart-grid">
        {cells.map((cell) => (
          <li
            key={cell.id}
            className={[cell.tone, cell.yellow && "yellow", modified && cell.row === rolled.thrown && "thrown"]
              .filter(Boolean)
              .join(" ")}
            aria-current={cell === lit || undefined}
            title={cell.text}
          >
            <small>{cell.row}</small>
            <span>
              {chart.family === "substitutions" ? `${cell.effect.home} ${cell.effect.away}` : cell.label.split(",")[0]}
              {cell.notes.length > 0 && "*"}
            </span>
          </li>
        ))}
      </ol>
      <p className="chart-reading">
        {lit && rolled ? (
          <>
            <b className="chart-roll">{modified ? `${rolled.thrown} → ${rolled.row}` : rolled.row}</b>
            <span>
              <CellWords
                cell={{ ...lit, notes: lit.notes.filter(({ when }) => when === rolled.note) }}
                note={rolled.note}
              />
            </span>
          </>
        ) : (
          <span className="faint">
            {chart.dice === "sum" ? "Add the two dice." : "The red die gives the tens and the white die the units."}
            {modifier !== 0 &&
              ` This roll moves ${Math.abs(modifier)} ${modifier < 0 ? "down, towards a goal" : "up, away from a goal"}.`}
            {chart.family === "action" && " A third advance earns a shot, and a starred cell has exceptions."}
          </span>
        )}
      </p>
    </section>
  );
}

/** Any chart in full; the one last rolled on until another is picked. */
export function ChartsPanel({ kit, events, view }: Moment<SoccerTypes>): ReactNode {
  const [picked, setPicked] = useState("");
  const last = lastRoll(kit, events);
  const chart = useChart(kit, picked || last?.chart || view.next?.chart);
  const choices = [
    { value: "", label: "The chart in use" },
    ...kit.charts.charts.map(({ id, title }) => ({ value: id, label: title })),
  ];
  return (
    <div className="stack">
      <div className="row">
        <SelectField label="Chart" hideLabel choices={choices} value={picked} onChange={setPicked} />
      </div>
      <ChartTable chart={chart} lit={last && [cellId(last.chart, last.column, last.row)]} />
    </div>
  );
}
