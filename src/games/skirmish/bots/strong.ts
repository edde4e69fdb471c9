import { botOf } from "./policy.ts";
import { QUICK } from "./quick.ts";

export const strong = botOf(QUICK);
