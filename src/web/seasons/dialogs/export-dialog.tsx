import type { ReactNode } from "react";
import { Dialog } from "../../ui/dialog.tsx";
import { Icon } from "../../ui/icon.tsx";
import { useSeason } from "../use-season.ts";
import type { Closable } from "./form-dialog.tsx";

export function ExportDialog({ onClose }: Closable): ReactNode {
  const { season, home } = useSeason();
  const { matchExport, played, tables, hasReality } = season;
  const link = (label: string, query: Record<string, string>): ReactNode => (
    <a key={label} className="button small" href={`/api${home}/export?${new URLSearchParams(query)}`} download>
      <Icon name="download" />
      {label}
    </a>
  );
  const sheets = [
    tables.length > 0 && "Standings",
    "Fixtures",
    played > 0 && "Leaders",
    played > 0 && "Players",
    hasReality && "Teams beside reality",
  ];
  const offers = [
    [
      "The whole competition",
      "One file with every result and finished match, to keep or import elsewhere.",
      link("Competition file", { format: "json" }),
    ],
    ["A yearbook", "One page that needs nothing else, to post to a forum.", link("Yearbook", { format: "html" })],
    [
      "Tables",
      "A workbook of them all, or one as CSV.",
      [link("Workbook", { format: "xlsx" }), ...sheets.map((table) => table && link(table, { format: "csv", table }))],
    ],
    ...(matchExport && played > 0
      ? [["Matches", "For the sport's own tools.", link(matchExport.label, { format: matchExport.id })]]
      : []),
  ];
  return (
    <Dialog title="Export" onClose={onClose}>
      {offers.map(([title, about, links], at) => (
        <section key={at} className="stack" style={{ "--gap": "0.35rem" }}>
          <h3>{title}</h3>
          <p className="faint small">{about}</p>
          <div className="row">{links}</div>
        </section>
      ))}
    </Dialog>
  );
}
