import type { ReactNode } from "react";
import { listed } from "../../../../core/wording.ts";
import { effectsOf, gloryOf, movesOf, playersOfTheMatch } from "../../../../games/derby/common.ts";
import type { DerbyKit, DerbyView, HalfReport } from "../../../../games/derby/types.ts";
import { HALF_NAMES } from "../../../../games/derby/words.ts";
import { actionFace, derbyFace } from "../cards/faces.ts";
import { BookingMark, Shirt } from "./shirt.tsx";
import { Confetti } from "./stadium.tsx";
import { Sums } from "./sums.tsx";
import "./honours.css";

interface HonoursProps {
  readonly kit: DerbyKit;
  readonly view: DerbyView;
  /** Standings that reach beyond this match. */
  readonly children?: ReactNode;
}

export function HalfSums({ kit, report }: { readonly kit: DerbyKit; readonly report: HalfReport }): ReactNode {
  const { plays, derby } = report;
  const remarks = plays.map((play) => (
    <>
      <span className="faint">{kit.footballers[play.player].name}</span>{" "}
      {play.star && <span className="tag lit">★ {report.passed ? `${gloryOf(report, play)} glory` : "in vain"}</span>}
    </>
  ));
  return (
    <Sums
      played={{ ...report, moves: movesOf(plays), effects: effectsOf(derby) }}
      moves={plays.map(({ card }) => actionFace(card))}
      derby={derby.map(derbyFace)}
      remarks={remarks}
    />
  );
}

function headline({ phase, score: [ours, theirs] }: DerbyView): string {
  if (phase === "halfTime") return ours > theirs ? "So far, so good" : ours < theirs ? "Work to do" : "Nothing in it";
  return ours > theirs ? "The town is ours!" : ours < theirs ? "The town is theirs" : "Honours even";
}

function Glory({ kit, view }: HonoursProps): ReactNode {
  const ranked = kit.footballers.map((_, player) => player).sort((a, b) => view.glory[b] - view.glory[a]);
  return (
    <ol className="derby-glory plain-list">
      {ranked.map((player) => (
        <li key={player}>
          <Shirt colours={kit.teams[0].colours} number={kit.footballers[player].number} />
          <span className="clipped">{kit.footballers[player].name}</span>
          <BookingMark booking={view.bookings[player]} />
          <b>{view.glory[player] > 0 ? `★ ${view.glory[player]}` : "–"}</b>
        </li>
      ))}
    </ol>
  );
}

/** After a closing Whistle: the sums at last, and who has the glory. */
export function Honours({ kit, view, children }: HonoursProps): ReactNode {
  const [ours, trim] = kit.teams[0].colours;
  const over = view.phase === "fullTime";
  const best = playersOfTheMatch(view).map((player) => kit.footballers[player].name);
  return (
    <div className="derby-honours" style={{ "--ours": ours, "--trim": trim }}>
      {over && view.score[0] > view.score[1] && <Confetti />}
      <div className="stack">
        <div>
          <p className="derby-eyebrow">{over ? "Full time" : `After the ${HALF_NAMES[view.half].toLowerCase()}`}</p>
          <h2>{headline(view)}</h2>
        </div>
        {best.length > 0 && (
          <p className="derby-award">
            <span>{best.length > 1 ? "Players" : "Player"} of the Match</span> <strong>{listed(best)}</strong>
          </p>
        )}
        <div>
          <h3>Glory</h3>
          <Glory kit={kit} view={view} />
        </div>
        {children}
      </div>
      <HalfSums kit={kit} report={view.reports[view.half - 1]} />
    </div>
  );
}
