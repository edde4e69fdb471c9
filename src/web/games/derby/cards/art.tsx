import { type ReactNode, useId } from "react";
import type { Diagram, Figure } from "./drawings.ts";

/** A string is the path of a line drawing. */
export type Drawing = Diagram | Figure | string;

function DiagramArt({ us, them, run }: Diagram): ReactNode {
  const arrow = useId();
  return (
    <>
      <marker id={arrow} viewBox="0 0 6 6" refX="4" refY="3" markerWidth="4" markerHeight="4" orient="auto">
        <path className="derby-solid lit" d="M0 0L6 3L0 6z" />
      </marker>
      {us.map(([x, y]) => (
        <circle key={`${x} ${y}`} cx={x} cy={y} r="4.6" />
      ))}
      <path opacity="0.65" d={them.map(([x, y]) => `M${x - 4} ${y - 4}l8 8m0-8l-8 8`).join("")} />
      <path className="lit" d={run} markerEnd={`url(#${arrow})`} />
    </>
  );
}

function FigureArt({ head, limbs, ball, trail }: Figure): ReactNode {
  return (
    <>
      <path className="lit" d={trail} strokeWidth="1.8" strokeDasharray="3 4" />
      <path d={limbs} strokeWidth="6" />
      <circle className="derby-solid" cx={head[0]} cy={head[1]} r="5.6" />
      <circle className="derby-solid lit" cx={ball[0]} cy={ball[1]} r="4.8" />
    </>
  );
}

export function Art({ drawing }: { readonly drawing: Drawing }): ReactNode {
  return (
    <svg className="derby-art" viewBox="0 0 100 70" aria-hidden="true">
      {typeof drawing === "string" && <path d={drawing} strokeWidth="3.2" />}
      {typeof drawing === "object" && ("run" in drawing ? <DiagramArt {...drawing} /> : <FigureArt {...drawing} />)}
    </svg>
  );
}
