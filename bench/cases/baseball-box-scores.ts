import { faultsIn } from "../../tests/baseball/audited-games.ts";
import { report } from "../measure.ts";

for (const rarePlays of ["normal", "frequent"]) {
  const faults = faultsIn(100_000, { rarePlays });
  for (const fault of faults.slice(0, 3)) console.error(fault);
  report({
    name: `baseball: faulty box scores in 100,000 games, rare plays ${rarePlays}`,
    through: "library",
    value: faults.length,
    unit: "games",
    atMost: 0,
  });
}
