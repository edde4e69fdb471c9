import { setImmediate as breathe } from "node:timers/promises";
import { fixturesUpTo, type Target } from "../../competitions/play-on.ts";
import { type Entered, playAtOnce } from "../../competitions/season.ts";
import { copy } from "../../core/copy.ts";
import type { Game, GameTypes } from "../../core/game.ts";
import { LiveMatch, type Pace } from "../../core/live/live-match.ts";
import { keyFrom } from "../../core/random.ts";
import { pack } from "../../simulation/packed.ts";
import type { WorkerPool } from "../../simulation/pool.ts";
import { KeptMatch } from "../kept-match.ts";
import { botsOf, type Chair } from "../sitting.ts";
import type { Entry } from "./entries.ts";
import type { KeptSeason } from "./kept-season.ts";

/** Fixtures are stored in slices of this much work, so that a server answers others in between and a crash loses little. */
const SLICE_MILLISECONDS = 40;

export interface PlayingOn {
  /** Clubs whose fixtures are left for people to play. */
  readonly spared?: readonly number[];
  /** In place of the competition's own dice. */
  readonly seed?: number;
  /** For games whose managers are slow. */
  readonly pool?: WorkerPool;
  readonly signal?: AbortSignal;
  /** Told of the fixtures that have just been stored. */
  readonly onStored?: (fixtures: number[]) => void;
}

/** Lets the computer play up to `target`. A match that someone has begun is left to them. */
export async function playOn(
  kept: KeptSeason,
  target: Target,
  { spared = [], seed, pool, signal, onStored }: PlayingOn = {},
): Promise<void> {
  const { game, season } = kept;
  const key = seed === undefined ? kept.key : keyFrom(seed);
  const reserved = (fixture: number, teams: readonly number[]): boolean =>
    teams.some((team) => spared.includes(team)) || (target.to !== "fixture" && kept.matchOf(fixture) !== undefined);
  let slice: Entry[] = [];
  let begun = performance.now();
  const store = async (): Promise<void> => {
    await kept.add(slice);
    onStored?.(slice.map(({ outcome }) => outcome.fixture));
    await breathe();
    [slice, begun] = [[], performance.now()];
  };
  for (const fixture of fixturesUpTo(season, target, reserved)) {
    if (signal?.aborted) break;
    const engagement = season.engage(fixture);
    const finished =
      game.slowBots && pool
        ? await pool.run("fixture", { game: game.id, engagement, key })
        : playAtOnce(game, engagement, key);
    const { decisive, lead } = engagement.occasion;
    slice.push({ outcome: season.finish(engagement, finished), events: pack(finished.events), decisive, lead });
    if (performance.now() - begun > SLICE_MILLISECONDS) await store();
  }
  if (slice.length > 0) await store();
}

/** Enters the score of a match played elsewhere, or corrects a result. */
export async function enterResult(kept: KeptSeason, fixture: number, score: Entered): Promise<void> {
  const earlier = kept.season.outcome(fixture);
  // Without its outcome, the fixture stands open between the same teams, whatever was played after it.
  const outcome = kept.seasonWith([{ fixture }]).enter(fixture, score);
  await kept.replace(fixture, { ...outcome, day: earlier?.day ?? outcome.day });
}

export interface Seating {
  /** Who is at each side; the computer manages a side that has nobody. */
  readonly chairs: readonly [Chair | undefined, Chair | undefined];
  readonly ownDice?: boolean;
  /** How the bots make their opening moves; all at once, if absent. */
  readonly pace?: (game: Game, chairs: Chair[]) => Pace<GameTypes>;
}

/** Begins a fixture as a live match, or gives the one that is under way. Its result is taken in when the season is next opened. */
export async function beginFixture(
  kept: KeptSeason,
  fixture: number,
  { chairs, ownDice, pace }: Seating,
): Promise<string> {
  const { game, season, store, host } = kept;
  const { teams, setup, occasion, bots } = season.engage(fixture);
  const begun = kept.matchOf(fixture);
  if (begun) return begun;
  const seats = chairs.map((chair, side) => chair ?? { bot: bots[side] });
  const live = LiveMatch.begin(game, setup, {
    occasion: copy(occasion),
    ...(pace?.(game, seats) ?? { bots: botsOf(game, seats) }),
  });
  const competition = { id: kept.id, name: kept.competition.name, fixture };
  const match = await KeptMatch.create(store, live, {
    seats,
    host,
    ownDice,
    competition,
    alongside: (tx, id) => kept.engage(tx, fixture, id, { teams, day: occasion.day }),
  });
  return match.id;
}
