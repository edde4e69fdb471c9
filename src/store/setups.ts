import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { Game, Setup } from "../core/game.ts";
import { pack, unpack } from "../simulation/packed.ts";
import type { Sql } from "./tables.ts";

const MOST_KEPT = 200;

/** A setup as it is stored, with hashes in place of its teams and house rules. */
interface Outline extends Pick<Setup, "neutral" | "rules"> {
  readonly teams: readonly string[];
  readonly house?: string;
}

export interface Prepared {
  readonly setup: Setup;
  readonly kit: unknown;
}

/** A season's matches share a few teams, so each is stored and read once, and matches with one setup share one kit. */
export class Setups {
  private readonly hashes = new WeakMap<object, string>();
  private readonly prepared = new LRUCache<string, Prepared>({ max: MOST_KEPT });
  private readonly documents = new LRUCache<string, object>({ max: MOST_KEPT });

  /** Stores the documents that `setups` use, and gives the text that stands for each setup. */
  async save(tx: Sql, setups: readonly Setup[]): Promise<string[]> {
    const documents = new Map<string, unknown>();
    const note = (document: object): string => {
      const hash = this.hashOf(document);
      documents.set(hash, document);
      return hash;
    };
    const outlines = setups.map(
      ({ teams, neutral, rules, house }): Outline => ({
        teams: teams.map(note),
        neutral,
        rules,
        house: house ? note(house) : undefined,
      }),
    );
    // In one order, so that two transactions never wait for each other.
    for (const hash of [...documents.keys()].sort()) {
      if (await tx.selectFrom("documents").select("hash").where("hash", "=", hash).executeTakeFirst()) continue;
      await tx
        .insertInto("documents")
        .values({ hash, body: pack(documents.get(hash)) })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    }
    return outlines.map((outline) => JSON.stringify(outline));
  }

  async load(db: Sql, game: Game, text: string): Promise<Prepared> {
    const key = game.id + text;
    const known = this.prepared.get(key);
    if (known) return known;
    const { teams, neutral, rules, house }: Outline = JSON.parse(text);
    const setup: Setup = {
      teams: [await this.read(db, teams[0]), await this.read(db, teams[1])],
      neutral,
      rules,
      house: house && (await this.read(db, house)),
    };
    const prepared = { setup, kit: game.prepare(setup) };
    this.prepared.set(key, prepared);
    return prepared;
  }

  private async read<Document extends object>(db: Sql, hash: string): Promise<Document> {
    if (!this.documents.has(hash)) {
      const row = await db.selectFrom("documents").select("body").where("hash", "=", hash).executeTakeFirstOrThrow();
      if (!this.documents.has(hash)) this.documents.set(hash, unpack(row.body));
    }
    return this.documents.get(hash) as Document;
  }

  private hashOf(document: object): string {
    const hash = this.hashes.get(document) ?? createHash("sha256").update(JSON.stringify(document)).digest("base64url");
    this.hashes.set(document, hash);
    return hash;
  }
}
