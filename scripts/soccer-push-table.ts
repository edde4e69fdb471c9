// Rewrites the computer manager's PUSH table from the printed charts. From the project's root:
// node scripts/run.mjs scripts/soccer-push-table.ts
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { setUp } from "../src/core/setup.ts";
import { soccer } from "../src/games/soccer/game.ts";
import { computePushTable } from "../src/games/soccer/odds/best-push.ts";

const file = "src/games/soccer/odds/push-table.ts";
const table = computePushTable(soccer.prepare(setUp(soccer)));

writeFileSync(
  file,
  `// Written by scripts/soccer-push-table.ts from the printed charts: do not edit.

/** The units left at which the side with the ball should PUSH: by stake, its ranking from -2, and its lead from -3. */
export const PUSH_TABLE: Record<"league" | "cup" | "overtime", number[][][]> = ${JSON.stringify(table)};
`,
);
execFileSync("npx", ["biome", "format", "--write", file]);
