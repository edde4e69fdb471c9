import type { Rules } from "../../../../core/rule-options.ts";
import { type Figure, houseFigures } from "../../../../games/soccer/house/figures.ts";
import { readHouseRules } from "../../../../games/soccer/house/read-house-rules.ts";

export interface Trial {
  readonly house: object;
  readonly rules: Rules;
}

export type Verdict =
  { readonly figures: Figure[]; readonly fault?: undefined } | { readonly figures?: undefined; readonly fault: string };

function verdictOn({ house, rules }: Trial): Verdict {
  try {
    return { figures: houseFigures(readHouseRules(house), { rules }) };
  } catch (error) {
    return { fault: (error as Error).message };
  }
}

addEventListener("message", ({ data }: MessageEvent<Trial>) => postMessage(verdictOn(data)));
