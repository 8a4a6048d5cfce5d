// Patterns of circles, with deep overlaps and wide gaps. A unit is a half block at 80x24.
import { between, chance, pick, type Dice } from "../../../../engine/dice";
import { clamp, distance, lowest, magnitude, pointInTenths, type Point } from "../../../../engine/numbers";
import { ROOM } from "./walls";

export interface Disc extends Point {
  radius: number;
}

/** Wide enough to hold an empty row of characters. */
const LEAST_GAP = 2.5;
/** Of an overlap. The least leaves a wall over four half blocks long. */
const DEPTH = { least: 1.5, usual: 2.5 };
/** How far a wall must show, each way from its middle. */
const WALL_REACH = 2;
const TRIES = 200;
const PLACES_COMPARED = 3;

const ROOT_3 = Math.sqrt(3);
const turnedBy =
  (cos: number, sin: number, times: number) =>
  (point: Point): Point[] => {
    const points = [point];
    for (let { x, y } = point; points.length < times; points.push({ x, y }))
      [x, y] = [x * cos - y * sin, x * sin + y * cos];
    return points;
  };
const mirrored = ({ x, y }: Point): Point[] => [
  { x, y },
  { x: -x, y },
];

/** Each gives a point and its copies. */
const SYMMETRIES = {
  none: (point: Point) => [point],
  mirror: mirrored,
  halfTurn: turnedBy(-1, 0, 2),
  twoMirrors: (point: Point) => mirrored(point).flatMap(turnedBy(-1, 0, 2)),
  thirdTurn: turnedBy(-1 / 2, ROOT_3 / 2, 3),
  quarterTurn: turnedBy(0, 1, 4),
};
export type Symmetry = keyof typeof SYMMETRIES;

export interface PatternPlan {
  symmetry: Symmetry;
  circles: number;
  radii: readonly number[];
  /** Multiplies the room, which makes everything smaller on the screen. */
  spread?: number;
  /** Of so many places that will do, the one with the most overlaps is taken. Fewer make a pattern straggle. */
  placesCompared?: number;
  /** Discs to begin with, which are copied like any other. */
  motif?(dice: Dice): Disc[];
}

/** In groups of copies, or null if the pattern ran out of room. It has the planned circles, or one more. */
export function growPattern(dice: Dice, plan: PatternPlan): Disc[][] | null {
  const groups = (plan.motif?.(dice) ?? []).map((disc) => copiesOf(disc, plan.symmetry));
  if (!fitsAmong(groups.flat(), [], plan)) return null;
  for (let discs = groups.flat(); discs.length < plan.circles; discs = groups.flat()) {
    const places: Disc[][] = [];
    for (let tries = 0; tries < TRIES && places.length < (plan.placesCompared ?? PLACES_COMPARED); tries++) {
      const group = proposeGroup(dice, plan, discs);
      if (discs.length + group.length <= plan.circles + 1 && fitsAmong(group, discs, plan))
        places.push(group);
    }
    const overlaps = ([disc]: Disc[]): number =>
      discs.filter((other) => disc && depthOf(disc, other) > 0).length;
    const chosen = lowest(places, (group) => -overlaps(group));
    if (!chosen) return null;
    groups.push(chosen);
  }
  return groups;
}

function proposeGroup(dice: Dice, { symmetry, radii }: PatternPlan, discs: readonly Disc[]): Disc[] {
  const radius = pick(dice, radii);
  const reach = radius - between(dice, DEPTH.least, DEPTH.usual);
  const place = discs.length === 0 ? firstPlace(dice, radius) : placeBeside(dice, discs, reach);
  return copiesOf({ ...place, radius }, symmetry);
}

function copiesOf({ radius, ...place }: Disc, symmetry: Symmetry): Disc[] {
  const copies = SYMMETRIES[symmetry](place).map(pointInTenths);
  // A circle on an axis is its own copy.
  return copies
    .filter((copy, index) => copies.findIndex((other) => distance(copy, other) === 0) === index)
    .map(({ x, y }) => ({ x, y, radius }));
}

const firstPlace = (dice: Dice, radius: number): Point => ({
  x: chance(dice, 0.5) ? 0 : between(dice, 0, 3 * radius),
  y: chance(dice, 0.5) ? 0 : between(dice, -3 * radius, 3 * radius),
});

/** `reach` beyond the rims of two discs, or of one if they are too far apart. Two make rings, which puzzle more than chains. */
function placeBeside(dice: Dice, discs: readonly Disc[], reach: number): Point {
  const [a, b] = [pick(dice, discs), pick(dice, discs)];
  const [fromA, fromB, apart] = [a.radius + reach, b.radius + reach, distance(a, b)];
  const along = (fromA * fromA - fromB * fromB + apart * apart) / (2 * apart);
  if (apart > 0 && Math.abs(along) < fromA) {
    const aside = Math.sqrt(fromA * fromA - along * along);
    const [dx, dy] = [(b.x - a.x) / apart, (b.y - a.y) / apart];
    return { x: a.x + along * dx - aside * dy, y: a.y + along * dy + aside * dx };
  }
  const [dx, dy] = [chance(dice, 0.2) ? 0 : between(dice, -1, 1), between(dice, -1, 1)];
  const length = magnitude(dx, dy) || 1;
  return { x: a.x + (fromA * dx) / length, y: a.y + (fromA * dy) / length };
}

const depthOf = (a: Disc, b: Disc): number => a.radius + b.radius - distance(a, b);

function fitsAmong(group: readonly Disc[], discs: readonly Disc[], { spread = 1 }: PatternPlan): boolean {
  const all = [...discs, ...group];
  const half = spread / 2;
  const isInside = ({ x, y, radius }: Disc): boolean =>
    Math.abs(x) + radius <= half * ROOM.width && Math.abs(y) + radius <= half * ROOM.height;
  const isDecided = (a: Disc, b: Disc): boolean => {
    const depth = depthOf(a, b);
    return a === b || depth <= -LEAST_GAP || (depth >= DEPTH.least && depth <= Math.min(a.radius, b.radius));
  };
  // A wall between two earlier discs has shown so far, so only the new ones could hide it.
  const wallsShow = (a: Disc, index: number): boolean =>
    all
      .slice(0, index)
      .every((b) => depthOf(a, b) < 0 || overlapShows(a, b, index < discs.length ? group : all));
  return (
    group.every((disc) => isInside(disc) && all.every((other) => isDecided(disc, other))) &&
    all.every(wallsShow)
  );
}

/** The wall between two circles crosses their overlap, and no third circle may take its middle part. */
function overlapShows(a: Disc, b: Disc, all: readonly Disc[]): boolean {
  const apart = distance(a, b);
  const along = clamp(apart / 2, apart - b.radius, a.radius);
  const [dx, dy] = [(b.x - a.x) / apart, (b.y - a.y) / apart];
  return [-WALL_REACH, 0, WALL_REACH].every((aside) => {
    const point = { x: a.x + along * dx - aside * dy, y: a.y + along * dy + aside * dx };
    const nearest = Math.min(distance(a, point), distance(b, point));
    return all.every(
      (other) => other === a || other === b || distance(other, point) > Math.min(other.radius, nearest),
    );
  });
}
