import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PROGRAM } from "./measure.ts";

/** A folder that goes when the case ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "dugout-bench-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

const env = { ...process.env, DUGOUT_DATA: scratchFolder() };

export function node(...args: string[]): string {
  return execFileSync(process.execPath, args, {
    env,
    encoding: "utf8",
    maxBuffer: 1 << 28,
    stdio: ["ignore", "pipe", "pipe"],
  });
}

/** Runs the built program, never on the user's own data. */
export function dugout(...args: string[]): string {
  return node(PROGRAM, ...args);
}

/** Milliseconds until a run of Node first prints, and until it ends. */
export async function timesOf(...args: string[]): Promise<{ first: number; end: number }> {
  const start = performance.now();
  const child = spawn(process.execPath, args, { env, stdio: ["ignore", "pipe", "inherit"] });
  const since = (): number => performance.now() - start;
  const [first, end] = await Promise.all([once(child.stdout, "data").then(since), once(child, "close").then(since)]);
  return { first, end };
}

/** The most memory that a run of the program ever held, in megabytes. */
export function peakMegabytes(...args: string[]): number {
  const tell = 'data:text/javascript,process.on("exit",()=>console.log("\\n"+process.resourceUsage().maxRSS))';
  return (
    Number(
      node("--import", tell, PROGRAM, ...args)
        .trim()
        .split("\n")
        .at(-1),
    ) / 1024
  );
}
