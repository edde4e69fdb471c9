import type { ReactNode } from "react";
import { signed } from "../../../../core/wording.ts";
import { type HalfPlayed, moveValue, opponentsValue, reckon } from "../../../../games/derby/field.ts";
import { figure, HALF_NAMES, tacticName, verdict } from "../../../../games/derby/words.ts";
import { Token } from "../cards/card.tsx";
import type { Face } from "../cards/faces.ts";
import { Gauge } from "./gauge.tsx";
import "./sums.css";

interface SumsProps {
  readonly played: HalfPlayed;
  /** For each of the half's moves, and each of its Derby cards. */
  readonly moves: readonly Face[];
  readonly derby: readonly Face[];
  /** What to add after each move's name. */
  readonly remarks?: readonly ReactNode[];
}

function Row({
  face,
  value,
  children,
}: {
  readonly face?: Face;
  readonly value: string;
  readonly children: ReactNode;
}): ReactNode {
  return (
    <li>
      {face && <Token face={face} />}
      <span>{children}</span>
      <b>{value}</b>
    </li>
  );
}

/** A half's arithmetic, as the Commentator's table works it. */
export function Sums({ played, moves, derby, remarks }: SumsProps): ReactNode {
  const { half, score, tactic, effects } = played;
  const reckoning = reckon(played);
  const { team, opponents, passed, undone, goalCards } = reckoning;
  const start = opponentsValue(half, score, []);
  return (
    <section className="derby-sums paper" data-passed={passed} aria-label={`${HALF_NAMES[half]}: the sums`}>
      <div>
        <h2>
          Our team <b>{figure(team)}</b>
        </h2>
        <p className="eyebrow">{tacticName(tactic)}</p>
        <ul className="plain-list">
          {moves.map((face, index) => (
            <Row
              key={index}
              face={{ ...face, undone: undone[index] }}
              value={undone[index] ? "undone" : signed(moveValue(played.moves[index], tactic))}
            >
              {face.name} {remarks?.[index]}
            </Row>
          ))}
        </ul>
      </div>
      <div>
        <h2>
          Opponents <b>{figure(opponents)}</b>
        </h2>
        <p className="eyebrow">{HALF_NAMES[half]}</p>
        <ul className="plain-list">
          <Row value={signed(start)}>
            {start > 0 ? "They were ahead" : start < 0 ? "They were behind" : "Starting level"}
          </Row>
          {effects.map((effect, index) => (
            <Row key={index} face={derby[index]} value={effect.kind === "opponents" ? signed(effect.by) : ""}>
              {derby[index].name} <i className="faint">{derby[index].note}</i>
            </Row>
          ))}
        </ul>
        <div className="derby-verdict">
          <strong>{passed ? "Test passed" : "Test failed"}</strong>
          <Gauge opponents={opponents} least={team} />
          <p>{verdict(reckoning)}.</p>
          <p>
            Goal cards: <b>{goalCards[0]} Scored</b>, <b>{goalCards[1]} Conceded</b>
            {effects.some(({ kind }) => kind === "disallow") && ", after those disallowed"}
            {effects.some(({ kind }) => kind === "goal") && ", besides Derby goals"}.
          </p>
        </div>
      </div>
    </section>
  );
}
