import type { Side } from "../../../core/table.ts";
import type { Condition, Effect, Stat } from "../cards.ts";
import { distance, gap, INCH, inRange, type Point } from "../geometry.ts";
import { CONDITION_DAMAGE, GOAL_POINTS, TAKE_OUT_POINTS } from "../numbers.ts";
import { chanceOfAtLeast } from "../odds.ts";
import { speedOf } from "../paths.ts";
import { onPitch } from "../pitch.ts";
import { cardOf, kickDiceOf, kickRangeOf, type Model, type Position, standing, targetGoal } from "../state.ts";

/** What things are worth to the quick bot. The unit is a victory point. */

/** On top of its points, for the score that wins the match. */
const WINNING = 4;
/** What the other side gains by taking the goal kick. */
const RESTART = 0.7;
export const SPARE_MOMENTUM = 0.25;

function winning({ score, kit }: Position, side: Side, points: number): number {
  return score[side] + points >= kit.pointsToWin ? WINNING : 0;
}

export function goalWorth(position: Position, side: Side): number {
  return GOAL_POINTS - RESTART + winning(position, side, GOAL_POINTS);
}

/** The first point matters most to a side with the ball, since a shot needs it. */
export function momentumWorth({ ball, models }: Position, side: Side, held: number): number {
  const attacking = ball.carrier !== null && models[ball.carrier].side === side;
  return held > 0 ? SPARE_MOMENTUM : attacking ? 3 * SPARE_MOMENTUM : 1.3 * SPARE_MOMENTUM;
}

/** The worth of the point that would be spent next. */
export function momentumPrice(position: Position, side: Side): number {
  return momentumWorth(position, side, position.momentum[side] - 1);
}

/** Influence that a model may still spend this turn. */
export function influenceLeft({ active }: Position, model: Model): number {
  return !model.activated || active?.model === model.id ? model.influence : 0;
}

/** A wound counts for more the nearer it brings a take-out. */
function frailty(hp: number): number {
  return 4 / (hp + 3) - 0.09 * hp;
}

export function damageWorth(position: Position, target: Model, damage: number): number {
  if (damage < target.hp) return frailty(target.hp - damage) - frailty(target.hp);
  const finish = 0.8 + 0.25 * influenceLeft(position, target) + (position.ball.carrier === target.id ? 0.6 : 0);
  return frailty(0) - frailty(target.hp) + finish + winning(position, (1 - target.side) as Side, TAKE_OUT_POINTS);
}

export function healingWorth(position: Position, model: Model, healing: number): number {
  return frailty(model.hp) - frailty(Math.min(cardOf(position, model).hp, model.hp + healing));
}

export function conditionWorth(position: Position, target: Model, condition: Condition): number {
  if (condition === "knockedDown")
    return 0.2 + 0.06 * influenceLeft(position, target) + (position.ball.carrier === target.id ? 0.8 : 0);
  const turns = condition === "bleed" ? 1 : 1.7;
  const harm = damageWorth(position, target, CONDITION_DAMAGE[condition] * turns);
  return 0.75 * harm + (condition === "burning" ? 0.08 : 0);
}

export function cureWorth(position: Position, model: Model): number {
  const of = (condition: Condition): number => (model[condition] ? conditionWorth(position, model, condition) : 0);
  return of("bleed") + of("poison") + of("burning") + of("knockedDown");
}

/** How far a model's base is from the nearest edge. */
export function edgeRoom({ kit }: Position, { x, y, radius }: Model): number {
  return Math.min(x, y, kit.pitch.size - x, kit.pitch.size - y) - radius;
}

export function pushWorth(position: Position, target: Model, inches: number): number {
  if (edgeRoom(position, target) < inches * INCH - 10) return damageWorth(position, target, target.hp);
  return inches * (position.active?.model === target.id ? 0.08 * target.influence : 0.02);
}

function enemiesNear({ models }: Position, model: Model, range: number): number {
  let count = 0;
  for (const enemy of models) if (enemy.side !== model.side && standing(enemy) && inRange(enemy, model, range)) count++;
  return count;
}

/** What one step of a stat is worth to the model's own side. */
function statWorth(position: Position, model: Model, stat: Stat): number {
  const influence = influenceLeft(position, model);
  const carrying = position.ball.carrier === model.id;
  if (stat === "kick") return carrying && influence > 0 ? 0.25 : 0;
  if (stat === "def" || stat === "arm") return 0.1 * enemiesNear(position, model, 3 * INCH);
  if (stat === "move") {
    const free = !model.activated && enemiesNear(position, model, 2 * INCH) === 0;
    return free ? influence * (carrying ? 0.05 : 0.02) : 0;
  }
  return enemiesNear(position, model, 6 * INCH) > 0 ? influence * (stat === "tac" ? 0.045 : 0.1) : 0;
}

/** What an effect of `model`'s play on `target` is worth to `model`'s side. */
export function effectWorth(position: Position, model: Model, target: Model, name: string, effect: Effect): number {
  const hostile = target.side === model.side ? -1 : 1;
  switch (effect.effect) {
    case "damage":
      return hostile * damageWorth(position, target, effect.amount);
    case "heal":
      return -hostile * healingWorth(position, target, effect.amount);
    case "drain":
      return hostile * 0.3 * Math.min(effect.amount, influenceLeft(position, target));
    case "push":
      return hostile > 0 ? pushWorth(position, target, effect.inches) : 0;
    case "dodge":
      return -hostile * dodgeWorth(position, target, effect.inches);
    case "condition":
      return target[effect.condition] ? 0 : hostile * conditionWorth(position, target, effect.condition);
    case "boost":
      if (target.boosts.some((boost) => boost.name === name)) return 0;
      return -hostile * effect.amount * statWorth(position, target, effect.stat);
    case "cure":
      return -hostile * cureWorth(position, target);
    case "tackle":
      return hostile > 0 && position.ball.carrier === target.id ? tackleWorth(position, model, target) : 0;
  }
}

export function dodgeWorth(position: Position, model: Model, inches: number): number {
  const { active, ball, models } = position;
  if (ball.carrier === model.id) return 0.12 * inches;
  const underAttack = active && models[active.model].side !== model.side;
  return inches * (underAttack ? 0.07 * models[active.model].influence : 0.02);
}

/** The chance of a shot with nobody near. */
export function kickQuality(position: Position, model: Model): number {
  return chanceOfAtLeast({ count: Math.max(1, kickDiceOf(position, model)), target: 4 }, 1);
}

/** What it is worth to leave the ball with a model, where it stands. */
export function holdWorth(position: Position, model: Model, stillToAct = false): number {
  const toGoal = gap(model, targetGoal(position, model.side));
  const quality = kickQuality(position, model);
  const threatens = toGoal <= speedOf(position, model, "sprint") + kickRangeOf(position, model);
  const promise = threatens ? (stillToAct && model.influence > 1 ? 1.6 : 0.8) : 0;
  let danger = 0;
  for (const enemy of position.models)
    if (
      enemy.side !== model.side &&
      standing(enemy) &&
      inRange(enemy, model, speedOf(position, enemy, "jog") + enemy.melee + INCH)
    )
      danger += 0.08 + 0.08 * influenceLeft(position, enemy);
  return (0.8 + quality * (promise + 0.03 * (30 - toGoal / INCH))) / (1 + danger);
}

export function tackleWorth(position: Position, model: Model, carrier: Model): number {
  const shooting =
    model.influence > 1 && inRange(model, targetGoal(position, model.side), kickRangeOf(position, model));
  return holdWorth(position, model) + holdWorth(position, carrier, !carrier.activated) + (shooting ? 1 : 0);
}

/** What a free ball on a spot is worth to a side: more, the nearer its own models are than the enemy's. */
export function looseBallWorth({ models, kit }: Position, side: Side, landing: Point): number {
  const spot = onPitch(kit.pitch, landing) ? landing : kit.pitch.centre;
  const nearest = [kit.pitch.size, kit.pitch.size];
  for (const model of models)
    if (standing(model)) nearest[model.side] = Math.min(nearest[model.side], distance(model, spot));
  return Math.max(-1, Math.min(1, (nearest[1 - side] - nearest[side]) / (8 * INCH)));
}
