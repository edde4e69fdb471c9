import {
  cuts,
  cutsFromOrigin,
  type Disc,
  distance,
  entry,
  exit,
  inRange,
  NEVER,
  overlap,
  type Point,
} from "./geometry.ts";
import { COVER_RANGE } from "./numbers.ts";
import { type Model, type Position, standing } from "./state.ts";

/** A line that clips a base by no more than this still passes, so a model sees past one of its size dead ahead. */
const GRAZE = 0.5;

/** What comes within `lane` of the line between two centres. A forest counts only if neither disc is in it. */
function screens({ models, kit }: Position, viewer: Model, target: Disc | Model, lane: number): Disc[] | undefined {
  const { x, y } = viewer;
  const dx = target.x - x;
  const dy = target.y - y;
  const targetId = "id" in target ? target.id : -1;
  let found: Disc[] | undefined;
  for (const model of models)
    if (cutsFromOrigin(dx, dy, model.x - x, model.y - y, lane + model.radius))
      if (model.id !== viewer.id && model.id !== targetId && standing(model)) found = added(found, model);
  for (const barrier of kit.pitch.barriers)
    if (barrier !== target && cutsFromOrigin(dx, dy, barrier.x - x, barrier.y - y, lane + barrier.radius))
      found = added(found, barrier);
  for (const forest of kit.pitch.forests)
    if (cutsFromOrigin(dx, dy, forest.x - x, forest.y - y, lane + forest.radius))
      if (!overlap(viewer, forest) && !overlap(target, forest)) found = added(found, forest);
  return found;
}

function added(discs: Disc[] = [], { x, y, radius }: Disc): Disc[] {
  discs.push({ x, y, radius });
  return discs;
}

/** The lines that touch both discs, each as a segment reaching `length` either way. */
function tangents(a: Disc, b: Disc, length: number): [Point, Point][] {
  const apart = distance(a, b);
  const lines: [Point, Point][] = [];
  for (const across of [1, -1]) {
    const cosine = (a.radius - across * b.radius) / apart;
    if (!(cosine * cosine <= 1)) continue;
    for (const hand of [1, -1]) {
      const sine = hand * Math.sqrt(1 - cosine * cosine);
      const nx = ((b.x - a.x) * cosine - (b.y - a.y) * sine) / apart;
      const ny = ((b.y - a.y) * cosine + (b.x - a.x) * sine) / apart;
      const x = a.x + nx * a.radius;
      const y = a.y + ny * a.radius;
      lines.push([
        { x: x - ny * length, y: y + nx * length },
        { x: x + ny * length, y: y - nx * length },
      ]);
    }
  }
  return lines;
}

/** Whether a line meets both discs with nothing in the stretch between them. */
function joins([from, to]: [Point, Point], a: Disc, b: Disc, blockers: readonly Disc[]): boolean {
  const intoA = entry(from, to, a, a.radius + GRAZE);
  const intoB = entry(from, to, b, b.radius + GRAZE);
  if (intoA === NEVER || intoB === NEVER) return false;
  const first = intoA < intoB ? a : b;
  const length = distance(from, to);
  const at = (gone: number): Point => ({
    x: from.x + ((to.x - from.x) * gone) / length,
    y: from.y + ((to.y - from.y) * gone) / length,
  });
  return clear(at(exit(from, to, first, first.radius + GRAZE)), at(Math.max(intoA, intoB)), blockers);
}

function clear(from: Point, to: Point, blockers: readonly Disc[]): boolean {
  for (const blocker of blockers) if (cuts(from, to, blocker, blocker.radius - GRAZE)) return false;
  return true;
}

/** Exact: if any line is open, it can be slid and turned until it touches two of the discs, so those lines are tried. */
export function sees(position: Position, viewer: Model, target: Disc | Model): boolean {
  if (!screens(position, viewer, target, 0)) return true;
  const blockers = screens(position, viewer, target, Math.max(viewer.radius, target.radius)) ?? [];
  const discs = [...added(added([], viewer), target), ...blockers];
  const length = 2 * position.kit.pitch.size;
  for (let first = 0; first < discs.length; first++)
    for (let second = first + 1; second < discs.length; second++)
      for (const line of tangents(discs[first], discs[second], length))
        if (joins(line, discs[0], discs[1], blockers)) return true;
  return false;
}

/** Whether two bases are no more than `range` apart. */
export function near(a: Model, b: Model, range: number): boolean {
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  const reach = a.radius + b.radius + range;
  return dx * dx + dy * dy <= reach * reach;
}

export function engages(position: Position, model: Model, enemy: Model): boolean {
  return (
    model.side !== enemy.side &&
    near(model, enemy, model.melee) &&
    standing(model) &&
    enemy.status === "playing" &&
    sees(position, model, enemy)
  );
}

/** The enemies that a model engages. */
export function engagedBy(position: Position, model: Model): Model[] {
  return position.models.filter((enemy) => engages(position, model, enemy));
}

/** The enemies that engage a model. */
export function engagers(position: Position, model: Model): Model[] {
  return position.models.filter((enemy) => engages(position, enemy, model));
}

export function countEngagers(position: Position, model: Model, except = -1): number {
  let count = 0;
  for (const enemy of position.models) if (enemy.id !== except && engages(position, enemy, model)) count++;
  return count;
}

export function inForest({ kit }: Position, base: Disc): boolean {
  for (const forest of kit.pitch.forests) if (overlap(base, forest)) return true;
  return false;
}

export function inCover(position: Position, model: Model): boolean {
  const { obstructions, barriers } = position.kit.pitch;
  for (const obstruction of obstructions) if (inRange(model, obstruction, COVER_RANGE)) return true;
  for (const barrier of barriers) if (inRange(model, barrier, COVER_RANGE)) return true;
  return inForest(position, model);
}
