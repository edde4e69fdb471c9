import { type Fields, isRecord } from "./copy.ts";

/** How one JSON value differs from another: `[value]` replaces it, `[]` removes it, and a record patches its parts. */
export type Patch = readonly [unknown] | readonly [] | { readonly [key: string]: Patch };

function listPatch(before: readonly unknown[], after: readonly unknown[]): Patch | undefined {
  let patch: Record<number, Patch> | undefined;
  for (let index = 0; index < after.length; index++) {
    if (index < before.length && before[index] === after[index]) continue;
    const part = patchBetween(before[index], after[index] ?? null);
    if (!part) continue;
    patch ??= {};
    patch[index] = part;
  }
  return patch;
}

function recordPatch(before: Fields, after: Fields): Patch | undefined {
  let patch: Record<string, Patch> | undefined;
  for (const key in after) {
    const part = patchBetween(before[key], after[key]);
    if (!part) continue;
    patch ??= {};
    patch[key] = part;
  }
  for (const key in before) if (!(key in after)) patch = { ...patch, [key]: [] };
  return patch;
}

/** `undefined` where they are alike. */
export function patchBetween(before: unknown, after: unknown): Patch | undefined {
  if (before === after) return undefined;
  if (Array.isArray(before) && Array.isArray(after) && after.length >= before.length) return listPatch(before, after);
  if (isRecord(before) && isRecord(after)) return recordPatch(before, after);
  return after === undefined ? [] : [after];
}

/** Leaves `before` as it is, and shares with it all that the patch does not touch. */
export function patched(before: unknown, patch: Patch): unknown {
  if (Array.isArray(patch)) return patch[0];
  const parts = Object.entries(patch);
  if (parts.length === 0) return before;
  const after = (Array.isArray(before) ? [...before] : { ...(before as Fields) }) as Fields;
  for (const [key, part] of parts) {
    const value = patched(after[key], part as Patch);
    if (value === undefined) delete after[key];
    else after[key] = value;
  }
  return after;
}
