import type { Report } from "../../competitions/report.ts";
import { findByName } from "../../core/refusal.ts";
import { type ExportFile, exportFile } from "./export-file.ts";
import { seasonTables } from "./season-tables.ts";
import { type Table, tableCsv, tablesXlsx } from "./tables.ts";
import { yearbook } from "./yearbook/yearbook.ts";

export const SEASON_FORMATS = ["csv", "xlsx", "html"] as const;
export type SeasonFormat = (typeof SEASON_FORMATS)[number];

/** `table` picks one by its title. Without it a workbook holds them all, and a CSV file the first. */
export async function writeSeason(report: Report, format: SeasonFormat, table?: string): Promise<ExportFile> {
  if (format === "html") return exportFile(`${report.name} yearbook`, "html", yearbook(report));
  const all = seasonTables(report).map((each) => ({ ...each, name: each.title }));
  const tables = table === undefined ? all : [findByName("table", table, all)];
  if (format === "csv") return exportFile(`${report.name} ${tables[0].title}`, "csv", tableCsv(tables[0]));
  const title = table === undefined ? report.name : `${report.name} ${tables[0].title}`;
  return exportFile(title, "xlsx", await tablesXlsx([...tables, ...sources(report)]));
}

function sources({ notices }: Report): Table[] {
  const rows = notices.map(({ source, text }) => [source, text]);
  return rows.length > 0 ? [{ title: "Sources", headings: ["Source", "Notice"], rows }] : [];
}
