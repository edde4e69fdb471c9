import { type ReactNode, useMemo, useRef } from "react";
import { encode } from "uqr";
import { Button } from "../ui/button.tsx";
import { TextField } from "../ui/fields.tsx";
import { toast } from "../ui/toast.tsx";
import { useOrigin } from "./use-network.ts";
import "./online.css";

/** The key follows `#`, which keeps it out of every log on the way. */
export function linkTo(origin: string, secret: string): string {
  return `${origin}/join#${secret}`;
}

export function QrCode({ link }: { readonly link: string }): ReactNode {
  const { size, data } = useMemo(() => encode(link, { border: 3, ecc: "M" }), [link]);
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  return (
    <svg className="online-qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="QR code of the link">
      <path d={squares} shapeRendering="crispEdges" />
    </svg>
  );
}

export function LinkField({ label, link }: { readonly label: string; readonly link: string }): ReactNode {
  const field = useRef<HTMLInputElement>(null);
  // The clipboard API is missing over plain HTTP, which is how phones come.
  const copy = (): void => {
    field.current?.select();
    toast(document.execCommand("copy") ? "The link is copied." : "The link is selected: copy it from there.");
  };
  return (
    <div className="online-line">
      <TextField ref={field} label={label} value={link} readOnly onChange={() => {}} />
      <Button aria-label={`Copy: ${label}`} onClick={copy}>
        Copy
      </Button>
    </div>
  );
}

/** A link for one person: a seat's, a club's or the owner's. */
export function PrivateLink({
  secret,
  label = "Send this link to that player only",
}: {
  readonly secret: string;
  readonly label?: string;
}): ReactNode {
  const link = linkTo(useOrigin(), secret);
  return (
    <div className="online-invite">
      <QrCode link={link} />
      <div className="stack">
        <LinkField label={label} link={link} />
      </div>
    </div>
  );
}
