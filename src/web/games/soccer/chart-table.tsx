import type { ReactNode } from "react";
import { percent } from "../../../core/wording.ts";
import type { ListedCell, ListedChart } from "../../../games/soccer/charts/listing.ts";
import { Scroll } from "../../ui/page.tsx";

/** A cell as it is printed: its effect, its words, and any notes. `note` marks the one that applied. */
export function CellWords({ cell, note }: { readonly cell: ListedCell; readonly note?: string }): ReactNode {
  return (
    <>
      <span className={note ? "reading unused" : "reading"}>
        <b className={`effect ${cell.tone}`}>{cell.label}</b> {cell.text}
        {cell.yellow && <b className="effect yellow">Next tables</b>}
      </span>
      {cell.notes.map(({ when, condition, label, text, tone }) => (
        <span key={when} className={when === note ? "reading" : "reading unused"}>
          <i>{condition}:</i> <b className={`effect ${tone}`}>{label}</b> {text}
        </span>
      ))}
    </>
  );
}

interface ChartTableProps {
  readonly chart: ListedChart;
  /** The ids of cells to light. */
  readonly lit?: readonly string[];
  /** Makes each cell a button. */
  readonly onPick?: (cell: ListedCell) => void;
}

/** A whole chart, as it would lie on the table. */
export function ChartTable({ chart: { title, rows, columns, dice }, lit = [], onPick }: ChartTableProps): ReactNode {
  return (
    <Scroll label={title} className="paper chart-paper">
      <table className="data chart-table" style={{ "--columns": columns.length }}>
        <caption>{title}</caption>
        <thead>
          <tr>
            <th className="text">{dice === "none" ? "When" : "Roll"}</th>
            {columns.map((column) => (
              <th key={column.title} className="text">
                {column.title}
              </th>
            ))}
            {dice !== "none" && <th>Chance</th>}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, at) => (
            <tr key={row}>
              <th scope="row">{row}</th>
              {columns.map(({ cells: { [at]: cell } }) => (
                <td key={cell.id} className={lit.includes(cell.id) ? "text lit" : "text"}>
                  {onPick ? (
                    <button type="button" onClick={() => onPick(cell)}>
                      <CellWords cell={cell} />
                    </button>
                  ) : (
                    <CellWords cell={cell} />
                  )}
                </td>
              ))}
              {dice !== "none" && <td className="faint small">{percent(columns[0].cells[at].chance)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroll>
  );
}
