import { useState } from "react";

/** Unsaved edits, which outlive a reload or a visit to another page of this tab. Setting `undefined` drops them. */
export function useDraft<Value>(key: string): [Value | undefined, (draft: Value | undefined) => void] {
  const [draft, setDraft] = useState<Value | undefined>(
    () => JSON.parse(sessionStorage.getItem(key) ?? "null") ?? undefined,
  );
  const keep = (next: Value | undefined): void => {
    setDraft(next);
    if (next === undefined) sessionStorage.removeItem(key);
    else sessionStorage.setItem(key, JSON.stringify(next));
  };
  return [draft, keep];
}
