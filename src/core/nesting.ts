/** Readers and copies recurse, so the depth of JSON is bounded before any of them sees it. */
export const MOST_NESTING = 32;

export function isTooDeep(value: unknown, room = MOST_NESTING): boolean {
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return false;
  return room === 0 || Object.values(value).some((inner) => isTooDeep(inner, room - 1));
}
