import { type Engagement, type Finished, playAtOnce } from "../../competitions/season.ts";
import type { Key } from "../../core/random.ts";
import { loadGame } from "../../games/registry.ts";

export default async function fixture(input: { game: string; engagement: Engagement; key: Key }): Promise<Finished> {
  return playAtOnce(await loadGame(input.game), input.engagement, input.key);
}
