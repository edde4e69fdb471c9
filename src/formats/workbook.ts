import { Refusal } from "../core/refusal.ts";
import { LIMITS, refuseOver } from "./limits.ts";
import { SourceFile } from "./source-file.ts";

/** Each sheet of an xlsx file that holds anything, as a file of its own. */
export async function readWorkbook(name: string, bytes: Uint8Array): Promise<SourceFile[]> {
  const { default: readXlsx } = await import("read-excel-file/universal");
  const sheets = await readXlsx(new Uint8Array(bytes).buffer).catch(() => {
    throw new Refusal(`"${name}" is a damaged workbook: open it in a spreadsheet and save it again.`);
  });
  const filled = sheets.filter(({ data }) => data.length > 0);
  return filled.map(({ sheet, data }) => {
    refuseOver(LIMITS.rows, data.length, `The number of rows in "${name}"`);
    const cells = data.map((row) => row.map(cellText));
    return new SourceFile(filled.length > 1 ? `${name}, sheet ${sheet}` : name, new Uint8Array(), cells);
  });
}

function cellText(value: unknown): string {
  return value instanceof Date ? (value.toJSON() ?? "").slice(0, 10) : String(value ?? "");
}
