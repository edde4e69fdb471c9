import type { Game, Team } from "../core/game.ts";
import { findByName } from "../core/refusal.ts";
import { pack, unpack } from "../simulation/packed.ts";
import { newId, OWNER } from "./ids.ts";
import type { Store } from "./store.ts";

export type ShelfKind = "teams" | "house-rules";

export interface ShelfEntry {
  readonly id: string;
  readonly name: string;
  /** The league or season that it came with. */
  readonly group: string;
  readonly colours?: Team["colours"];
  readonly builtIn: boolean;
}

/** One visitor's teams, or house rules, for one game. The built-in teams stand on it too, and cannot be changed. */
export class Shelf {
  constructor(
    private readonly store: Store,
    private readonly game: Game,
    private readonly kind: ShelfKind,
    private readonly keeper: string = OWNER,
  ) {}

  /** Latest first, then the built-in ones. */
  async list(): Promise<ShelfEntry[]> {
    const rows = await this.store.db
      .selectFrom("shelf")
      .select(["id", "label"])
      .where((row) => row.and(this.mine))
      .where("deleted", "is", null)
      .orderBy("updated", "desc")
      .orderBy("label")
      .execute();
    const stored = rows.map(({ id, label }) => ({ id, ...JSON.parse(label), builtIn: false }));
    return [...stored, ...this.builtIn().map(({ entry }) => entry)];
  }

  async get(id: string): Promise<unknown> {
    const builtIn = this.builtIn().find(({ entry }) => entry.id === id);
    if (builtIn) return builtIn.team;
    const row = await this.store.db
      .selectFrom("shelf")
      .select("body")
      .where((row) => row.and({ ...this.mine, id }))
      .where("deleted", "is", null)
      .executeTakeFirst();
    return row && this.read(unpack(row.body));
  }

  /** By id, or by name as people type it: the latest of that name. Refuses with the nearest name. */
  async find(name: string): Promise<unknown> {
    const entries = await this.list();
    const kind = this.kind === "teams" ? "team" : "set of house rules";
    return this.get((entries.find(({ id }) => id === name) ?? findByName(kind, name, entries)).id);
  }

  /** Checks the files and stores all of them or none. One with the name and group of a stored one is kept beside it. */
  async add(files: readonly unknown[], group = ""): Promise<ShelfEntry[]> {
    const updated = Date.now();
    const rows = files.map((file) => ({ id: newId(), ...this.mine, ...this.columns(file, group), updated }));
    await this.store.write(async (tx) => {
      for (const row of rows) await tx.insertInto("shelf").values(row).execute();
    });
    return rows.map(({ id, label }) => ({ id, ...JSON.parse(label), builtIn: false }));
  }

  /** Gives `undefined` if there is no such entry to change. */
  async replace(id: string, file: unknown, group?: string): Promise<ShelfEntry | undefined> {
    const entry = (await this.list()).find((known) => known.id === id && !known.builtIn);
    if (!entry) return undefined;
    const columns = this.columns(file, group ?? entry.group);
    await this.update(id, { ...columns, updated: Date.now() });
    return { id, ...JSON.parse(columns.label), builtIn: false };
  }

  /** Hides an entry, or brings it back. Gives whether there is one. */
  setDeleted(id: string, deleted: boolean): Promise<boolean> {
    return this.update(id, { deleted: deleted ? Date.now() : null });
  }

  private get mine(): { keeper: string; game: string; kind: string } {
    return { keeper: this.keeper, game: this.game.id, kind: this.kind };
  }

  private async update(id: string, columns: object): Promise<boolean> {
    const { numUpdatedRows } = await this.store.write((tx) =>
      tx
        .updateTable("shelf")
        .set(columns)
        .where((row) => row.and({ ...this.mine, id }))
        .executeTakeFirst(),
    );
    return numUpdatedRows > 0;
  }

  private read(file: unknown): unknown {
    return this.kind === "teams" ? this.game.readTeam(file) : this.game.readHouseRules?.(file);
  }

  private columns(file: unknown, group: string): { label: string; body: Uint8Array } {
    const document = this.read(file);
    const { name = "House rules", colours } = document as Partial<Team>;
    return { label: JSON.stringify({ name, group, colours }), body: pack(document) };
  }

  private builtIn(): { entry: ShelfEntry; team: Team }[] {
    if (this.kind !== "teams") return [];
    return this.game.leagues().flatMap(({ name: group, teams }, league) =>
      teams.map((team, index) => ({
        entry: { id: `built-in-${league}-${index}`, name: team.name, group, colours: team.colours, builtIn: true },
        team,
      })),
    );
  }
}
