import { clamp, sum } from "../../../core/arithmetic.ts";
import { AWAY, HOME, other, type Side } from "../../../core/table.ts";
import type { Kit } from "../kit.ts";
import { rankingBy, rankingOf } from "../rules/ranking.ts";
import { edgeOf, HIGHEST_NUMBER } from "../rules/team-card.ts";
import { BLANK_CARD } from "../teams/team.ts";
import type { Expectation } from "./standings.ts";

// These need only be about right: they say which way to move a number, and real play says how far off it still is.
const GOALS_BY_RANKING = [0.72, 0.92, 1.27, 1.42, 1.6];
const NEAR_THINGS_BY_RANKING = [1.1, 1.3, 1.55, 1.75, 2];
const PENALTY_SHARE = 0.07;
const GOALS_AN_OPENING = 0.008;

const SPELLS = 24;
const WIDEST_LEAD = 4;
const LEADS = WIDEST_LEAD * 2 + 1;

/** A side's chance of scoring in one spell, by the home side's lead. */
function scoringChances({ points, rulings, teamCards, neutral }: Kit, side: Side): number[] {
  const [attack, defence] = [teamCards?.[side] ?? BLANK_CARD, teamCards?.[other(side)] ?? BLANK_CARD];
  const ranking = rankingOf(side, rankingBy(points[HOME] - points[AWAY], rulings)) + 2;
  const chances: number[] = [];
  for (let lead = -WIDEST_LEAD; lead <= WIDEST_LEAD; lead++) {
    const edge = edgeOf(attack, defence, side === HOME && !neutral, side === HOME ? lead : -lead);
    const swing = edge < 0 ? GOALS_BY_RANKING[ranking] * (1 - PENALTY_SHARE) : NEAR_THINGS_BY_RANKING[ranking];
    const goals = GOALS_BY_RANKING[ranking] + (swing * clamp(edge, -HIGHEST_NUMBER, HIGHEST_NUMBER)) / 36;
    chances.push((goals * (1 + attack.openings * GOALS_AN_OPENING)) / SPELLS);
  }
  return chances;
}

/** A quick, smooth likeness of a match, in which a card's numbers need not be whole. */
export function standIn(kit: Kit): Expectation {
  const [up, down] = [scoringChances(kit, HOME), scoringChances(kit, AWAY)];
  let leads = new Array<number>(LEADS).fill(0).with(WIDEST_LEAD, 1);
  let next = [...leads];
  let [homeGoals, awayGoals] = [0, 0];
  for (let spell = 0; spell < SPELLS; spell++) {
    next.fill(0);
    for (let at = 0; at < LEADS; at++) {
      const [home, away] = [leads[at] * up[at], leads[at] * down[at]];
      homeGoals += home;
      awayGoals += away;
      next[Math.min(at + 1, LEADS - 1)] += home;
      next[Math.max(at - 1, 0)] += away;
      next[at] += leads[at] - home - away;
    }
    [leads, next] = [next, leads];
  }
  const away = sum(leads.slice(0, WIDEST_LEAD));
  const draw = leads[WIDEST_LEAD];
  return { goals: [homeGoals, awayGoals], home: 1 - draw - away, draw, away };
}
