export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A deep copy of plain JSON, several times as fast as `structuredClone`. */
export function copy<Value>(value: Value): Value {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) {
    const items = value.slice();
    for (let index = 0; index < items.length; index++)
      if (typeof items[index] === "object") items[index] = copy(items[index]);
    return items as Value;
  }
  const fields = { ...value };
  for (const key in fields) if (typeof fields[key] === "object") fields[key] = copy(fields[key]);
  return fields;
}

/** A copy of a state that holds `kit` in place of its own. */
export function copyState<State extends { readonly kit: unknown }>(state: State, kit: unknown = state.kit): State {
  return Object.assign(copy({ ...state, kit: null }), { kit });
}
