import { useEffect, useState } from "react";
import type { Team } from "../../../core/game.ts";
import type { Reading, ReadOptions } from "../../../formats/reader.ts";
import { api } from "../../ui/api.ts";

export interface Preview extends Reading {
  /** Where teams were asked for. */
  readonly teams?: readonly Team[];
}

export interface PreviewState {
  /** The last one stays in view while the next is read. */
  readonly preview?: Preview;
  readonly problem?: string;
  readonly reading: boolean;
}

export function upload(
  path: string,
  files: readonly File[],
  options: ReadOptions,
  signal?: AbortSignal,
): Promise<Preview> {
  const form = new FormData();
  form.set("options", JSON.stringify(options));
  for (const file of files) form.append("files", file, file.name);
  return api<Preview>("POST", path, form, signal);
}

/** What the server makes of the files, without the slow fitting of cards. */
export function usePreview(path: string, files: readonly File[], options: ReadOptions): PreviewState {
  const [state, setState] = useState<PreviewState>({ reading: false });
  useEffect(() => {
    if (files.length === 0) return setState({ reading: false });
    const superseded = new AbortController();
    const show = (next: Partial<PreviewState>): void => {
      if (!superseded.signal.aborted) setState({ ...next, reading: false });
    };
    setState(({ preview }) => ({ preview, reading: true }));
    upload(path, files, { ...options, fit: false }, superseded.signal).then(
      (preview) => show({ preview }),
      (error: Error) => show({ problem: error.message }),
    );
    return () => superseded.abort();
  }, [path, files, options]);
  return state;
}
