import { flawsInMatches } from "../../tests/skirmish/soundness.ts";
import { report } from "../measure.ts";

const flaws = flawsInMatches(10_000);
for (const flaw of flaws.slice(0, 10)) console.error(flaw);
report({
  name: "Skirmish: unsound positions in 10,000 random matches",
  through: "library",
  value: flaws.length,
  unit: "matches",
  atMost: 0,
});
