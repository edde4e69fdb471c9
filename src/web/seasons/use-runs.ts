import { useEffect, useRef, useState } from "react";
import type { RunsNews } from "../../server/competitions/protocol.ts";

export interface Runs {
  readonly news?: RunsNews;
  /** How many were asked for, while they are being played. */
  readonly wanted?: number;
  readonly error?: string;
  start(runs: number, fromToday: boolean): Promise<void>;
  cancel(): void;
}

async function* linesOf(body: NonNullable<Response["body"]>): AsyncGenerator<string> {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    const lines = (rest + part.value).split("\n");
    rest = lines.pop() ?? "";
    yield* lines;
  }
}

/** Has the server play a competition many times, and follows its totals as they come. Leaving the page cancels it. */
export function useRuns(path: string): Runs {
  const [news, setNews] = useState<RunsNews>();
  const [wanted, setWanted] = useState<number>();
  const [error, setError] = useState<string>();
  const running = useRef<AbortController>(undefined);
  useEffect(() => () => running.current?.abort(), []);

  const follow = async (body: object, signal: AbortSignal): Promise<void> => {
    const response = await fetch(path, {
      method: "POST",
      signal,
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    });
    if (!response.ok || !response.body) return setError((await response.json()).error);
    for await (const line of linesOf(response.body)) {
      const latest: RunsNews = JSON.parse(line);
      if (latest.error) setError(latest.error);
      else setNews(latest);
    }
  };
  const start = async (runs: number, fromToday: boolean): Promise<void> => {
    running.current = new AbortController();
    const { signal } = running.current;
    setWanted(runs);
    setNews(undefined);
    setError(undefined);
    await follow({ runs, fromToday }, signal).catch(
      () => signal.aborted || setError("Dugout stopped answering. Is it still running?"),
    );
    setWanted(undefined);
  };
  return { news, wanted, error, start, cancel: () => running.current?.abort() };
}
