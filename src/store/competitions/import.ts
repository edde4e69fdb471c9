import { setImmediate as breathe } from "node:timers/promises";
import { inflateRawSync } from "node:zlib";
import * as z from "zod";
import { MOST_FIXTURES } from "../../competitions/competition.ts";
import { checkOutcomes, outcomeSchema, readCompetition } from "../../competitions/schemas.ts";
import { setupFor } from "../../competitions/season.ts";
import type { Game } from "../../core/game.ts";
import { Refusal } from "../../core/refusal.ts";
import { shaped } from "../../core/shape.ts";
import type { Store } from "../store.ts";
import type { Entry } from "./entries.ts";
import { createSeason, type Founding } from "./seasons.ts";

export const FORMAT = "dugout-competition";
export const VERSION = 1;
const WHAT = "The competition file";
const MOST_EVENT_BYTES = 8_000_000;
const MOST_UNPACKED_BYTES = 1_000_000_000;

const headSchema = z.object({ format: z.literal(FORMAT), version: z.int().min(1) });

const fileSchema = z.object({
  competition: z.looseObject({ game: z.string() }),
  club: z.int().min(0).optional(),
  results: z
    .array(
      outcomeSchema.extend({
        match: z.object({ rulesVersion: z.int(), decisive: z.boolean(), lead: z.int(), events: z.string() }).optional(),
      }),
    )
    .max(MOST_FIXTURES * 2),
});

/** Gives their unpacked size. Events are sound if the game can tell the match from them. */
function checkEvents(game: Game, kit: unknown, packed: Uint8Array, fixture: number): number {
  try {
    const bytes = inflateRawSync(packed, { maxOutputLength: MOST_EVENT_BYTES });
    const events = z.array(z.unknown()).parse(JSON.parse(bytes.toString()));
    game.commentary(kit, events);
    game.review(kit, events);
    return bytes.length;
  } catch (cause) {
    throw new Refusal(`${WHAT} is damaged: the match of fixture ${fixture + 1} cannot be read.`, { cause });
  }
}

/** Stores the file's competition as a new one, whole or not at all. */
export async function importCompetition(
  store: Store,
  value: unknown,
  founding: Pick<Founding, "host" | "seed"> = {},
): Promise<string> {
  const head = headSchema.safeParse(value).data;
  if (!head)
    throw new Refusal(
      "This is not a competition that Dugout exported. A season's own files begin a new competition instead.",
    );
  const newer = new Refusal("This competition was exported by a newer Dugout: update to open it.");
  if (head.version > VERSION) throw newer;
  const file = shaped(fileSchema, value, WHAT);
  const game = await store.loadGame(file.competition.game);
  const competition = readCompetition(game, file.competition, WHAT);
  checkOutcomes(game, competition, file.results, WHAT);
  let unpacked = 0;
  const entryOf = ({ match, ...outcome }: (typeof file.results)[number]): Entry => {
    if (!match) return { outcome };
    if (match.rulesVersion > game.rulesVersion) throw newer;
    const events = Buffer.from(match.events, "base64");
    const kit = game.prepare(setupFor(competition, competition.fixtures[outcome.fixture], outcome.teams));
    unpacked += checkEvents(game, kit, events, outcome.fixture);
    if (unpacked > MOST_UNPACKED_BYTES)
      throw new Refusal(`${WHAT} unpacks to more than the limit of ${MOST_UNPACKED_BYTES / 1e6} MB.`);
    return { outcome, events, decisive: match.decisive, lead: match.lead };
  };
  const entries: Entry[] = [];
  // A server answers others in between.
  for (const result of file.results) if (entries.push(entryOf(result)) % 20 === 0) await breathe();
  const club = file.club !== undefined && file.club < competition.teams.length ? file.club : undefined;
  return createSeason(store, game, competition, { ...founding, club, entries });
}
