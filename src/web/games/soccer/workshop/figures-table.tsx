import type { ReactNode } from "react";
import { percent } from "../../../../core/wording.ts";
import { type Figure, REAL_SOURCE } from "../../../../games/soccer/house/figures.ts";
import { Problem } from "../../../ui/page.tsx";
import type { Figures } from "./use-figures.ts";

const shown = ({ share }: Figure, value: number): string =>
  share ? percent(value) : value.toFixed(value < 10 ? 2 : 1);

/** Marks a move that is more than the luck of the dice. */
function Yours({ figure, printed }: { readonly figure: Figure | undefined; readonly printed: Figure }): ReactNode {
  if (!figure) return <td>–</td>;
  const moved = Math.abs(figure.value - printed.value) > Math.hypot(figure.margin, printed.margin);
  return (
    <td className={moved ? "lit" : undefined} title={`± ${shown(figure, figure.margin)}`}>
      {moved && (figure.value > printed.value ? "▲ " : "▼ ")}
      <b>{shown(figure, figure.value)}</b>
    </td>
  );
}

export function FiguresTable({ figures: { printed, house, fault, stale } }: { readonly figures: Figures }): ReactNode {
  return (
    <div className="stack house-figures" aria-busy={stale}>
      {fault && <Problem>{fault}</Problem>}
      <table className="data">
        <thead>
          <tr>
            <th className="text">A match</th>
            <th>Printed</th>
            <th>Yours</th>
            <th>Real</th>
          </tr>
        </thead>
        <tbody>
          {printed?.map((figure, at) => (
            <tr key={figure.key}>
              <th scope="row">{figure.label}</th>
              <td>{shown(figure, figure.value)}</td>
              <Yours figure={house?.[at]} printed={figure} />
              <td>{shown(figure, figure.real)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="faint small">
        Seasons of a typical league, played as you edit; an arrow marks a move beyond chance. Real:{" "}
        {REAL_SOURCE.replace(/^T/, "t")}.
      </p>
    </div>
  );
}
