import type { ReactNode } from "react";
import type { Team } from "../../../../core/game.ts";
import type { Booking } from "../../../../games/derby/field.ts";
import { inkOn } from "../../../ui/crest.tsx";

export function Shirt({ colours, number }: { readonly colours: Team["colours"]; readonly number: number }): ReactNode {
  const [shirt, trim] = colours;
  return (
    <svg className="derby-shirt" viewBox="0 0 60 52" role="img" aria-label={`Number ${number}`}>
      <path
        d="M21 2L2 11l5 14 7-3v28h32V22l7 3 5-14-19-9q-9 7-18 0z"
        fill={shirt}
        stroke="#0006"
        strokeLinejoin="round"
      />
      <path d="M21 3q9 7 18 0M3.5 11l4.7 13M56.5 11l-4.7 13" fill="none" stroke={trim} strokeWidth="3" />
      <text x="30" y="39" textAnchor="middle" fill={inkOn(shirt)}>
        {number}
      </text>
    </svg>
  );
}

export function BookingMark({ booking }: { readonly booking: Booking }): ReactNode {
  if (booking === "none") return null;
  return <span className="derby-booking" data-suit={booking} role="img" aria-label={`${booking} card`} />;
}

/** The Commentator's note of who is in the book. */
export function Bookings({ booked }: { readonly booked: readonly (readonly [who: string, Booking])[] }): ReactNode {
  const shown = booked.filter(([, booking]) => booking !== "none");
  if (shown.length === 0) return null;
  return (
    <ul className="derby-bookings plain-list" aria-label="Bookings">
      {shown.map(([who, booking]) => (
        <li key={who}>
          <BookingMark booking={booking} /> {who}
        </li>
      ))}
    </ul>
  );
}
