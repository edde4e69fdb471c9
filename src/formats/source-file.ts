import chardet from "chardet";
import iconv from "iconv-lite";
import { Refusal } from "../core/refusal.ts";
import { readJson } from "./json.ts";
import { LIMITS, refuseLarger } from "./limits.ts";

const OPENING_BYTES = 4096;

/** One file, or one sheet of a workbook. Decoding is slow, so a file is recognised by its opening alone. */
export class SourceFile {
  #opening: string | undefined;
  #text: string | undefined;
  #json: unknown;

  constructor(
    readonly name: string,
    readonly bytes: Uint8Array,
    /** Present for a sheet, which has no text. */
    readonly cells?: readonly string[][],
  ) {}

  /** The first few thousand characters. */
  get opening(): string {
    this.#opening ??= this.bytes.length > OPENING_BYTES ? decode(this.bytes.subarray(0, OPENING_BYTES)) : this.text;
    return this.#opening;
  }

  /** With every line end as "\n". */
  get text(): string {
    refuseLarger(LIMITS.textBytes, this.bytes.length, `The size of "${this.name}"`);
    this.#text ??= decode(this.bytes);
    return this.#text;
  }

  get isJson(): boolean {
    return /^\s*(\{|\[\s*[{\]])/.test(this.opening);
  }

  get json(): unknown {
    this.#json ??= readJson(this.text, this.name);
    return this.#json;
  }

  /** The refusal for a fault at one line, or row, of this file. `fault` is a clause without its full stop. */
  refusal(line: number, fault: string): Refusal {
    return new Refusal(`In "${this.name}", ${this.cells ? "row" : "line"} ${line}: ${fault}.`);
  }
}

/** Bytes that are no text at all, such as a picture among a folder's files, come out empty. */
function decode(bytes: Uint8Array): string {
  try {
    return iconv.decode(bytes, chardet.detect(bytes) as string).replace(/\r\n?/g, "\n");
  } catch {
    return "";
  }
}
