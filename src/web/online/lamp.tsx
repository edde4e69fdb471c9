import type { ReactNode } from "react";
import "./online.css";

/** Lit while someone is connected. */
export function Lamp({ present }: { readonly present: boolean }): ReactNode {
  const label = present ? "Here" : "Away";
  return <span className={present ? "online-lamp on" : "online-lamp"} role="img" aria-label={label} title={label} />;
}
