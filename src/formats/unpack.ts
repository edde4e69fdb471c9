import { sum } from "../core/arithmetic.ts";
import { Refusal } from "../core/refusal.ts";
import { LIMITS, refuseLarger, refuseOver } from "./limits.ts";
import { isClutter, type NamedBytes } from "./named-bytes.ts";
import { SourceFile } from "./source-file.ts";
import { readWorkbook } from "./workbook.ts";

const isZip = (bytes: Uint8Array): boolean => bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] <= 5;

/** Replaces each zip by its files and each workbook by its sheets. Nothing is decoded until a reader asks. */
export async function unpack(given: readonly NamedBytes[]): Promise<SourceFile[]> {
  const files: SourceFile[] = [];
  let unpacked = 0;

  async function open({ name, bytes }: NamedBytes, depth: number): Promise<void> {
    if (!isZip(bytes)) {
      refuseOver(LIMITS.files, files.push(new SourceFile(name, bytes)), "The number of files");
      return;
    }
    const { size, workbook } = await survey(name, bytes);
    unpacked += size;
    refuseLarger(LIMITS.unpackedBytes, unpacked, `With "${name}", the unpacked size`);
    if (workbook) {
      refuseLarger(LIMITS.textBytes, size, `The unpacked size of "${name}"`);
      files.push(...(await readWorkbook(name, bytes)));
      return;
    }
    refuseOver(LIMITS.zipDepth, depth + 1, `The nesting of zips at "${name}"`);
    const entries = await unzip(name, bytes, (path) => !path.endsWith("/") && !isClutter(path));
    for (const path of Object.keys(entries).sort())
      await open({ name: `${name}/${path}`, bytes: entries[path] }, depth + 1);
  }

  const size = sum(given.map(({ bytes }) => bytes.length));
  refuseLarger(LIMITS.bytes, size, "The size of the files");
  for (const file of given) await open(file, 0);
  return files;
}

/** Reads only the zip's directory. */
async function survey(name: string, bytes: Uint8Array): Promise<{ size: number; workbook: boolean }> {
  let [size, count, workbook] = [0, 0, false];
  await unzip(name, bytes, (path, entrySize) => {
    refuseOver(LIMITS.files, ++count, `The number of files in "${name}"`);
    size += entrySize;
    workbook ||= path === "xl/workbook.xml";
    return false;
  });
  return { size, workbook };
}

async function unzip(
  name: string,
  bytes: Uint8Array,
  wanted: (path: string, size: number) => boolean,
): Promise<Record<string, Uint8Array>> {
  const { unzipSync } = await import("fflate");
  try {
    return unzipSync(bytes, { filter: (entry) => wanted(entry.name, Math.max(entry.originalSize, entry.size)) });
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(`"${name}" cannot be unpacked: it is damaged, cut short or locked with a password.`);
  }
}
