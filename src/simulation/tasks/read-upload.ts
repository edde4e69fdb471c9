import * as z from "zod";
import { Refusal } from "../../core/refusal.ts";
import { shaped } from "../../core/shape.ts";
import { readJson } from "../../formats/json.ts";
import type { NamedBytes } from "../../formats/named-bytes.ts";
import { previewSeason } from "../../formats/read-season.ts";
import { previewTeams } from "../../formats/read-teams.ts";
import type { ReadOptions } from "../../formats/reader.ts";
import { loadGame } from "../../games/registry.ts";

/** A form with any number of `files`, and `options` as JSON. */
export interface Upload {
  readonly body: Uint8Array;
  readonly contentType: string;
  /** The game whose teams are wanted; without it, a season of any game. */
  readonly teamsOf?: string;
}

const optionsSchema = z.object({
  year: z.int().optional(),
  league: z.string().optional(),
  fit: z.boolean().optional(),
  dates: z.enum(["day-first", "month-first"]).optional(),
  names: z.record(z.string(), z.string().nullable()).optional(),
});

/** Gives the reading as JSON text, which the server passes on without having to touch it. */
export default async function readUpload(upload: Upload): Promise<string> {
  const { files, options } = await readForm(upload);
  if (upload.teamsOf === undefined) return JSON.stringify(await previewSeason(files, options));
  return JSON.stringify(await previewTeams(await loadGame(upload.teamsOf), files, options));
}

async function readForm({ body, contentType }: Upload): Promise<{ files: NamedBytes[]; options: ReadOptions }> {
  const form = await new Response(body as BodyInit, { headers: { "content-type": contentType } })
    .formData()
    .catch(() => {
      throw new Refusal("The upload is not a whole form: send the files again.");
    });
  const files: NamedBytes[] = [];
  for (const file of form.getAll("files"))
    if (typeof file !== "string")
      files.push({ name: file.name.slice(-200), bytes: new Uint8Array(await file.arrayBuffer()) });
  const options = readJson(String(form.get("options") ?? "{}"), "options");
  return { files, options: shaped(optionsSchema, options, "The upload") };
}
