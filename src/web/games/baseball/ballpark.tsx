import type { ReactNode } from "react";

export type Spot = readonly [x: number, y: number];

/** In hundredths of the field's width and height. The plate is at 0 and again at 4. */
export const BASES: readonly Spot[] = [
  [50, 86],
  [70, 64],
  [50, 42],
  [30, 64],
  [50, 86],
];

const FENCE = "M-2 29C14 -2 86 -2 102 29";
const FAIR = `${FENCE}L50 86z`;

/** It stretches to any shape, which reads as the view from the upper deck. */
export function Ballpark({ trim, children }: { readonly trim: string; readonly children: ReactNode }): ReactNode {
  return (
    <svg className="bb-park" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <clipPath id="bb-fair">
        <path d={FAIR} />
      </clipPath>
      <path className="bb-stands" d={`${FENCE}V0H-2z`} />
      {[3.2, 6.4, 9.6, 12.8, 16, 19.2, 22.4].map((row) => (
        <path key={row} className="bb-seats" d={FENCE} transform={`translate(0 -${row})`} />
      ))}
      <g clipPath="url(#bb-fair)">
        <path className="bb-grass" d={FAIR} />
        {[0, 1, 2, 3, 4].flatMap((strip) => [
          <path
            key={strip}
            className="bb-mown"
            d={`M${50 - strip * 11} ${86 - strip * 12.1}l70-77l-5.5-6.05l-70 77z`}
          />,
          <path
            key={~strip}
            className="bb-mown"
            d={`M${50 + strip * 11} ${86 - strip * 12.1}l-70-77l5.5-6.05l70 77z`}
          />,
        ])}
        <path className="bb-track" d={FENCE} />
      </g>
      <path className="bb-fence" d={FENCE} stroke={trim} />
      <path className="bb-dirt" d="M50 88.6L20.5 56.2C27 25 73 25 79.5 56.2z" />
      <path className="bb-grass" d="M50 82.5L66.8 64L50 45.5L33.2 64z" />
      {BASES.slice(0, 4).map(([x, y], base) => (
        <ellipse key={base} className="bb-dirt" cx={x} cy={y} rx={base === 0 ? 7.5 : 3.8} ry={base === 0 ? 8.3 : 4.2} />
      ))}
      <ellipse className="bb-dirt" cx="50" cy="63" rx="4.6" ry="5.1" />
      <path className="bb-chalk" d="M-2 28.8L50 86L102 28.8" />
      {BASES.slice(1, 4).map(([x, y]) => (
        <path key={x} className="bb-bag" d={`M${x} ${y - 1.9}l1.7 1.9l-1.7 1.9l-1.7-1.9z`} />
      ))}
      <path className="bb-bag" d="M48.7 84.3h2.6v1.6l-1.3 1.5l-1.3-1.5z" />
      {children}
    </svg>
  );
}
