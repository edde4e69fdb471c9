import type { ReactNode } from "react";
import { clamp } from "../../../../core/arithmetic.ts";
import { LIMIT } from "../../../../games/derby/field.ts";

/** The scale runs this far either side of the middle of the usual gap. Values beyond it rest at its ends. */
const REACH = 42;

function along(value: number): string {
  return `${clamp(50 + (50 * (value - LIMIT / 2)) / REACH, 0, 100)}%`;
}

interface GaugeProps {
  readonly opponents: number;
  readonly least: number;
  readonly most?: number;
}

/** The team's value, or its range, against the gap that it must land in. It only repeats figures that stand beside it. */
export function Gauge({ opponents, least, most = least }: GaugeProps): ReactNode {
  return (
    <span className="derby-gauge" aria-hidden="true">
      <span className="gap" style={{ "--from": along(opponents + 0.5), "--to": along(LIMIT - 0.5) }} />
      <span
        className={least === most ? "value" : "value range"}
        style={{ "--from": along(least), "--to": along(most) }}
      />
    </span>
  );
}
