import { LRUCache } from "lru-cache";
import type { Competition, Outcome } from "../../competitions/competition.ts";
import { outcomeOf, Season } from "../../competitions/season.ts";
import type { Game } from "../../core/game.ts";
import type { Key } from "../../core/random.ts";
import { Refusal } from "../../core/refusal.ts";
import { AWAY, HOME } from "../../core/table.ts";
import { unpack } from "../../simulation/packed.ts";
import { KeptMatch } from "../kept-match.ts";
import type { Store } from "../store.ts";
import type { Sql, Tables } from "../tables.ts";
import { type Entry, vacate, writeEntries } from "./entries.ts";
import { type Manager, type Settings, summaryOf } from "./seasons.ts";

/** Someone else changed the competition first. `KeptSeason.change` then starts again from theirs. */
class Overtaken extends Refusal {
  constructor() {
    super("This competition is being played in another window: try again when that has finished.");
  }
}

const MOST_TRIES = 8;

/** Whom a live match was begun for, and when. */
export type Engaged = Pick<Outcome, "teams" | "day">;

interface Row {
  readonly turn: number;
  readonly outcome?: Outcome;
  readonly match?: string;
}

interface Revision {
  readonly fixture: number;
  readonly outcome?: Outcome;
}

interface Loaded {
  readonly plan: Competition;
  readonly version: number;
  readonly rows: ReadonlyMap<number, Row>;
}

/** A season's pages ask for it again and again. Ids are random, so one cache serves every store. */
const loaded = new LRUCache<string, Loaded>({
  max: 16,
  maxSize: 60_000,
  sizeCalculation: ({ plan }) => plan.fixtures.length,
});

async function load(db: Sql, id: string, version: number): Promise<Loaded> {
  const known = loaded.get(id);
  if (known?.version === version) return known;
  const planned = db.selectFrom("plans").select("body").where("competition", "=", id);
  const plan = known?.plan ?? unpack<Competition>((await planned.executeTakeFirstOrThrow()).body);
  const stored = await db
    .selectFrom("fixtures")
    .select(["fixture", "turn", "outcome", "match_id"])
    .where("competition", "=", id)
    .execute();
  const rows = new Map<number, Row>();
  for (const { fixture, turn, outcome, match_id } of stored.sort((a, b) => a.turn - b.turn))
    rows.set(fixture, { turn, outcome: outcome ? JSON.parse(outcome) : undefined, match: match_id ?? undefined });
  loaded.set(id, { plan, version, rows });
  return { plan, version, rows };
}

interface LiveRow extends Pick<Tables["matches"], "id" | "version" | "result" | "deleted"> {
  readonly fixture: number;
  readonly engaged: string | null;
  readonly match_version: number | null;
}

const counts = ({ result }: LiveRow): boolean => result !== null && !JSON.parse(result).void;

/** A competition in the store, as it stood when it was opened and with the changes made through this copy. */
export class KeptSeason {
  readonly id: string;
  readonly host: string;
  readonly key: Key;
  readonly settings: Settings;
  readonly season: Season;
  private version: number;
  private nextTurn: number;

  private constructor(
    readonly store: Store,
    readonly game: Game,
    row: Tables["competitions"],
    private readonly stored: Loaded,
    private readonly live: ReadonlyMap<number, LiveRow>,
  ) {
    this.id = row.id;
    this.host = row.host;
    this.version = row.version;
    this.key = JSON.parse(row.dice);
    this.settings = JSON.parse(row.settings);
    this.season = this.seasonWith();
    this.nextTurn = ([...stored.rows.values()].at(-1)?.turn ?? -1) + 1;
  }

  /** First takes in the results of live matches that have ended, and gives up those that were undone. */
  static async open(store: Store, id: string): Promise<KeptSeason> {
    const { db } = store;
    for (let tries = 1; ; tries++) {
      const row = await db.selectFrom("competitions").selectAll().where("id", "=", id).executeTakeFirst();
      if (!row || row.deleted !== null) throw new Refusal(`There is no competition "${id.slice(0, 40)}".`);
      const stored = await load(db, id, row.version);
      const live = await db
        .selectFrom("fixtures")
        .innerJoin("matches", "matches.id", "fixtures.match_id")
        .select(["id", "version", "result", "deleted", "fixtures.fixture", "engaged", "match_version"])
        .where("fixtures.competition", "=", id)
        .where("engaged", "is not", null)
        .orderBy("updated")
        .execute();
      const kept = new KeptSeason(
        store,
        await store.loadGame(row.game),
        row,
        stored,
        new Map(live.map((match) => [match.fixture, match])),
      );
      const news = live.filter(
        (match) => match.deleted === null && match.match_version !== (counts(match) ? match.version : null),
      );
      if (news.length === 0) return kept;
      await kept.takeIn(news).catch((error) => {
        if (!(error instanceof Overtaken) || tries >= MOST_TRIES) throw error;
      });
    }
  }

  /** Runs `work` on the competition as it stands, and again if someone else got in first. */
  static async change<Value>(store: Store, id: string, work: (kept: KeptSeason) => Promise<Value>): Promise<Value> {
    for (let tries = 1; ; tries++) {
      try {
        return await work(await KeptSeason.open(store, id));
      } catch (error) {
        if (!(error instanceof Overtaken) || tries >= MOST_TRIES) throw error;
      }
    }
  }

  get competition(): Competition {
    return this.season.competition;
  }

  /** With those that the season passes over, which a correction or a tie-break may yet bring back. */
  get storedOutcomes(): Outcome[] {
    return [...this.stored.rows.values()].flatMap(({ outcome }) => outcome ?? []);
  }

  /** The fixtures whose matches have been begun and not finished. */
  get underWay(): number[] {
    return [...this.live.keys()].filter((fixture) => !this.season.outcome(fixture) && this.matchOf(fixture));
  }

  managerOf(team: number): Manager | undefined {
    return this.settings.managers.find((manager) => manager.team === team);
  }

  clubOf(visitor: string): number | undefined {
    return this.settings.managers.find((manager) => manager.visitor === visitor)?.team;
  }

  /** The managers once `visitor` has `team`, or none: a person has one club, and a club one manager. */
  managersWith(visitor: string, team: number | null, name?: string): Manager[] {
    const others = this.settings.managers.filter((manager) => manager.visitor !== visitor && manager.team !== team);
    return team === null ? others : [...others, { team, visitor, name }];
  }

  /** The match of a fixture that was played here, or that is under way. */
  matchOf(fixture: number): string | undefined {
    const live = this.live.get(fixture);
    if (live?.deleted) return undefined;
    if (this.season.outcome(fixture)) return this.stored.rows.get(fixture)?.match;
    const engaged: Engaged | null = JSON.parse(live?.engaged ?? "null");
    return live?.result === null && engaged?.teams.join() === this.season.progress.ready(fixture)?.join()
      ? live.id
      : undefined;
  }

  /** The season as it would be with other settings, or with some fixtures' outcomes changed or taken away. */
  seasonWith(changed: readonly Revision[] = [], { name, ranking } = this.settings): Season {
    const rows = new Map<number, Pick<Row, "outcome">>([
      ...this.stored.rows,
      ...changed.map((row) => [row.fixture, row] as const),
    ]);
    const outcomes = [...rows.values()].flatMap(({ outcome }) => outcome ?? []);
    return new Season(this.game, { ...this.stored.plan, name, ranking }, outcomes);
  }

  /** Stores outcomes that `season` has taken in, in place of whatever their fixtures had. */
  async add(entries: readonly Entry[]): Promise<void> {
    const taken = entries.map(({ outcome }) => outcome.fixture).filter((fixture) => this.stored.rows.has(fixture));
    await this.write(this.season, async (tx) => {
      await vacate(this.store, tx, this.id, taken);
      await writeEntries(this.store, tx, this, entries, this.nextTurn);
    });
    this.nextTurn += entries.length;
  }

  /** Puts `outcome`, or nothing, in a fixture's place. A corrected result keeps its turn in the order of play. */
  async replace(fixture: number, outcome?: Outcome): Promise<void> {
    const turn = (this.season.outcome(fixture) && this.stored.rows.get(fixture)?.turn) ?? this.nextTurn;
    await this.write(this.seasonWith([{ fixture, outcome }]), async (tx) => {
      await vacate(this.store, tx, this.id, [fixture]);
      await writeEntries(this.store, tx, this, outcome ? [{ outcome }] : [], turn);
    });
  }

  async amend(changes: Partial<Settings>, alongside?: (tx: Sql) => Promise<void>): Promise<void> {
    const settings = { ...this.settings, ...changes };
    await this.write(this.seasonWith([], settings), async (tx) => {
      await tx
        .updateTable("competitions")
        .set({ settings: JSON.stringify(settings) })
        .where("id", "=", this.id)
        .execute();
      await alongside?.(tx);
    });
  }

  /** Ties a new live match to its fixture, inside the write that makes the match. */
  async engage(tx: Sql, fixture: number, match: string, engaged: Engaged): Promise<void> {
    await this.advance(tx, this.season);
    await vacate(this.store, tx, this.id, [fixture]);
    const row = {
      competition: this.id,
      fixture,
      turn: this.nextTurn,
      match_id: match,
      engaged: JSON.stringify(engaged),
    };
    await tx.insertInto("fixtures").values(row).execute();
  }

  private async takeIn(news: readonly LiveRow[]): Promise<void> {
    const changes: (Revision & { version: number })[] = [];
    for (const { id, fixture, engaged } of news) {
      const { live, version } = await KeptMatch.load(this.store, id);
      const { result, state } = live;
      const place = { fixture, ...(JSON.parse(engaged as string) as Engaged), source: "hand" } as const;
      const statistics = [this.game.statistics(state, HOME), this.game.statistics(state, AWAY)] as const;
      changes.push({
        fixture,
        version,
        outcome: result && !result.void ? outcomeOf(this.game, place, { result, statistics }) : undefined,
      });
    }
    await this.write(this.seasonWith(changes), async (tx) => {
      for (const { fixture, version, outcome } of changes) {
        const earlier = this.stored.rows.get(fixture);
        const turn = earlier?.outcome ? earlier.turn : this.nextTurn++;
        await tx
          .updateTable("fixtures")
          .set(
            outcome
              ? { turn, outcome: JSON.stringify(outcome), match_version: version }
              : { outcome: null, match_version: null },
          )
          .where("competition", "=", this.id)
          .where("fixture", "=", fixture)
          .execute();
      }
    });
  }

  private async write(after: Season, work: (tx: Sql) => Promise<void>): Promise<void> {
    await this.store.write(async (tx) => {
      await this.advance(tx, after);
      await work(tx);
    }, this.id);
    this.version++;
  }

  private async advance(tx: Sql, after: Season): Promise<void> {
    const { numUpdatedRows } = await tx
      .updateTable("competitions")
      .set({ version: this.version + 1, summary: JSON.stringify(summaryOf(after)), updated: Date.now() })
      .where("id", "=", this.id)
      .where("version", "=", this.version)
      .where("deleted", "is", null)
      .executeTakeFirst();
    if (numUpdatedRows === 0n) throw new Overtaken();
  }
}
