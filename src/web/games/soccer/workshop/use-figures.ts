import { useEffect, useState } from "react";
import type { Rules } from "../../../../core/rule-options.ts";
import type { HouseRules } from "../../../../games/soccer/charts/book.ts";
import type { Figure } from "../../../../games/soccer/house/figures.ts";
import type { Verdict } from "./figures-worker.ts";

export interface Figures {
  readonly printed?: readonly Figure[];
  readonly house?: readonly Figure[];
  /** Why the rules as they stand will not do. */
  readonly fault?: string;
  readonly stale: boolean;
}

/** Plays a league under the printed rules and under the draft, off the page's thread. Edits made meanwhile are tried together. */
export function useFigures({ rulings, cells }: HouseRules, rules: Rules): Figures {
  const [worker, setWorker] = useState<Worker>();
  const [verdicts, setVerdicts] = useState<ReadonlyMap<string, Verdict>>(new Map());
  const [running, setRunning] = useState<string>();
  const [latest, setLatest] = useState<Verdict>();
  const printed = JSON.stringify({ house: { rulings: {}, cells: {} }, rules });
  const draft = JSON.stringify({ house: { rulings, cells }, rules });
  const wanted = [printed, draft].find((trial) => !verdicts.has(trial));

  useEffect(() => {
    const started = new Worker(new URL("./figures-worker.ts", import.meta.url), { type: "module" });
    setWorker(started);
    return () => started.terminate();
  }, []);
  useEffect(() => {
    if (!worker || running !== undefined || wanted === undefined) return;
    setRunning(wanted);
    worker.onmessage = ({ data }: MessageEvent<Verdict>) => {
      setVerdicts((known) => new Map(known).set(wanted, data));
      setLatest(data);
      setRunning(undefined);
    };
    worker.postMessage(JSON.parse(wanted));
  }, [worker, running, wanted]);

  const verdict = verdicts.get(draft) ?? latest;
  return {
    printed: verdicts.get(printed)?.figures,
    house: verdict?.figures,
    fault: verdict?.fault,
    stale: wanted !== undefined,
  };
}
