import type { Team } from "../../../core/game.ts";
import type { Kit } from "../../../games/skirmish/kit.ts";
import { channels, shirts } from "../../ui/crest.tsx";

function grassy(colour: string): boolean {
  const [red, green, blue] = channels(colour);
  return green > red + 0.1 && green > blue + 0.05 && green < 0.7;
}

function seenOnGrass({ name, colours: [shirt, trim] }: Team): Pick<Team, "name" | "colours"> {
  const change = grassy(trim) ? "#f4f1e4" : trim;
  return { name, colours: [grassy(shirt) ? change : shirt, change] };
}

/** The colours of the two sides' bases. A green team plays in its trim, or it would be lost on the pitch. */
export function shirtsOf({ teams }: Kit): [string, string] {
  return shirts(teams.map(seenOnGrass));
}
