import { FRIENDLY, type Game, type GameTypes, type Setup, type Team } from "../core/game.ts";
import { type Beginning, LiveMatch, type Pace } from "../core/live/live-match.ts";
import { keyFrom } from "../core/random.ts";
import { Refusal } from "../core/refusal.ts";
import { setUp } from "../core/setup.ts";
import { chairsFor, type Keeping, KeptMatch } from "../store/kept-match.ts";
import { Shelf } from "../store/shelf.ts";
import type { Store } from "../store/store.ts";
import { LIMITS } from "./limits.ts";
import { paceOf } from "./live/pace.ts";
import { openParty } from "./live/party.ts";
import type { NewMatch } from "./protocol.ts";
import { Denial } from "./refusals.ts";
import type { Visitor } from "./visitors.ts";

/** The setup that a visitor asks for, with teams and house rules from their shelves. */
async function setUpFor(
  store: Store,
  game: Game,
  visitor: Visitor,
  asked: Pick<NewMatch, "home" | "away" | "neutral" | "rules" | "house">,
): Promise<Setup> {
  const team = async (given: unknown): Promise<Team | undefined> => {
    if (typeof given === "string") return (await new Shelf(store, game, "teams", visitor.id).find(given)) as Team;
    return given === undefined ? undefined : game.readTeam(given);
  };
  const house = asked.house ? await new Shelf(store, game, "house-rules", visitor.id).find(asked.house) : undefined;
  return setUp(game, { ...asked, home: await team(asked.home), away: await team(asked.away), house });
}

/** Begins a match and stores it, with the bots' opening moves made. */
export function beginMatch(
  store: Store,
  game: Game,
  setup: Setup,
  beginning: Keeping & Omit<Beginning<GameTypes>, keyof Pace<GameTypes>>,
): Promise<KeptMatch> {
  const pace = paceOf(game, chairsFor(game.seats(setup).length, beginning));
  return KeptMatch.create(store, LiveMatch.begin(game, setup, { ...beginning, ...pace }), beginning);
}

async function checkRoomFor(store: Store, visitor: Visitor): Promise<void> {
  if (visitor.owner) return;
  const unfinished = await store.db
    .selectFrom("matches")
    .select("id")
    .where((row) => row.and({ host: visitor.id, listed: 1 }))
    .where("result", "is", null)
    .where("deleted", "is", null)
    .execute();
  if (unfinished.length >= LIMITS.unfinishedMatches)
    throw new Denial(429, `A visitor may have ${LIMITS.unfinishedMatches} matches under way: finish or delete one.`);
}

export async function createMatch(store: Store, visitor: Visitor, asked: NewMatch): Promise<string> {
  if (asked.seed !== undefined && !visitor.owner) throw new Denial(403, "Only this server's owner may choose a seed.");
  await checkRoomFor(store, visitor);
  const game = await store.loadGame(asked.game);
  const setup = await setUpFor(store, game, visitor, asked);
  const key = keyFrom(asked.seed);
  if (asked.lobby || asked.names) {
    if (!game.party) throw new Refusal("This game has a seat for each side, not a party.");
    const kept = openParty(store, game, setup, visitor.id, asked.lobby ? undefined : asked.names, key);
    await store.write((tx) => kept.insert(tx));
    return kept.id;
  }
  const { seats = ["person"], ownDice, decisive = false } = asked;
  const occasion = { ...FRIENDLY, decisive };
  return (await beginMatch(store, game, setup, { key, occasion, seats, ownDice, host: visitor.id })).id;
}
