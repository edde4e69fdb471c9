// Written by scripts/soccer-push-table.mjs from the printed charts: do not edit.

/** The units left at which the side with the ball should PUSH: by stake, its ranking from -2, and its lead from -3. */
export const PUSH_TABLE: Record<"league" | "cup" | "overtime", number[][][]> = { league: [], cup: [], overtime: [] };
