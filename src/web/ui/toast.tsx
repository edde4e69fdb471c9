import { type ReactNode, useSyncExternalStore } from "react";
import { IconButton } from "./button.tsx";

interface Toast {
  readonly text: string;
  readonly action?: { readonly label: string; run(): unknown };
}

const SHOWN_MILLISECONDS = 6000;
let current: Toast | undefined;
const listeners = new Set<() => void>();

function show(next: Toast | undefined): void {
  current = next;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** A passing message. One with an action, such as Undo, stays until it is dismissed or replaced. */
export function toast(text: string, action?: Toast["action"]): void {
  const next = { text, action };
  show(next);
  if (!action) setTimeout(() => current === next && show(undefined), SHOWN_MILLISECONDS);
}

/** Does `work`, shows its refusal if there is one, and says whether it succeeded. */
export async function attempt(work: () => unknown): Promise<boolean> {
  try {
    await work();
    return true;
  } catch (error) {
    toast(error instanceof Error ? error.message : String(error));
    return false;
  }
}

export function Toasts(): ReactNode {
  const shown = useSyncExternalStore(subscribe, () => current);
  const act = (): void => {
    show(undefined);
    attempt(() => shown?.action?.run());
  };
  return (
    <div className="toasts no-print" role="status" data-react-aria-top-layer>
      {shown && (
        <div className="toast">
          <span>{shown.text}</span>
          {shown.action && (
            <button type="button" className="button primary small" onClick={act}>
              {shown.action.label}
            </button>
          )}
          <IconButton icon="close" label="Dismiss" onClick={() => show(undefined)} />
        </div>
      )}
    </div>
  );
}
