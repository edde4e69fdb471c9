import type { ReactNode } from "react";
import type { DieColour } from "../../core/dice.ts";
import "./die.css";

/** Places on a three-by-three grid, read across. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

interface DiceProps {
  readonly faces: readonly number[];
  readonly colours?: readonly DieColour[];
  /** Of a pool: dice below it are dimmed. */
  readonly target?: number;
  /** They tumble in when first drawn, so give each throw its own `key`. */
  readonly tumble?: boolean;
}

/** Dice with pips; set `--die` for their size. A face of 0 is blank. */
export function Dice({ faces, colours = [], target = 0, tumble }: DiceProps): ReactNode {
  return (
    <span
      className={tumble ? "dice tumble" : "dice"}
      role="img"
      aria-label={faces[0] ? `Dice: ${faces.join(", ")}` : "Dice not yet thrown"}
    >
      {faces.map((face, die) => (
        <svg
          key={die}
          className={`die ${colours[die] ?? "white"}${face < target ? " miss" : ""}`}
          viewBox="0 0 40 40"
          aria-hidden="true"
        >
          {PIPS[face].map((pip) => (
            <circle key={pip} cx={10.5 + (pip % 3) * 9.5} cy={10.5 + Math.floor(pip / 3) * 9.5} r="3.7" />
          ))}
        </svg>
      ))}
    </span>
  );
}
