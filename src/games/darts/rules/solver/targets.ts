// Where to throw, to hit a circle. Its centre will do, unless an earlier circle has the same one.
import { distance, itemAt, magnitude, type Point } from "../../../../engine/numbers";
import { boundsOf, hitAt, type Circle } from "../board";
import type { Effort } from "./effort";

/** A sliver is looked for down to this share of its circle's radius. */
const FINEST = 1e-12;
const STEPS_A_SQUARE = 20;
const CORNERS = [
  [1, 1],
  [-1, 1],
  [-1, -1],
  [1, -1],
] as const;
const SIDES = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
] as const;

interface Square extends Point {
  /** From its middle to its sides. */
  reach: number;
}

export class Targets {
  /** By circle: the widest of the earlier ones that have its centre. */
  private readonly covers = new Map<number, Circle>();
  /** Of those at each centre. */
  private readonly widest: Circle[];
  private readonly known = new Map<number, Point | null>();

  constructor(
    private readonly circles: readonly Circle[],
    private readonly effort: Effort,
  ) {
    const widestAt = new Map<string, Circle>();
    circles.forEach((circle, index) => {
      const centre = `${circle.x} ${circle.y}`;
      const cover = widestAt.get(centre);
      if (cover) this.covers.set(index, cover);
      if (!cover || circle.radius > cover.radius) widestAt.set(centre, circle);
    });
    this.widest = [...widestAt.values()];
  }

  /** Null if no dart can hit the circle, or if the effort runs out before one is found. */
  on(index: number): Point | null {
    const { x, y } = itemAt(this.circles, index);
    const cover = this.covers.get(index);
    if (!cover) return { x, y };
    if (!this.known.has(index)) this.known.set(index, this.beyond(cover, index));
    return this.known.get(index) ?? null;
  }

  private beyond(cover: Circle, index: number): Point | null {
    const { circles, effort } = this;
    const own = itemAt(circles, index);
    if (cover.radius >= own.radius || effort.isSpent) return null;
    effort.spend(this.widest.length);
    const rivals = this.widest.map((circle) => (circle.x === own.x && circle.y === own.y ? cover : circle));
    const isHit = (point: Point): boolean => {
      effort.spend(circles.length);
      return hitAt(circles, point) === index;
    };
    const midway = (cover.radius + own.radius) / 2;
    const found =
      SIDES.map(([x, y]) => ({ x: own.x + x * midway, y: own.y + y * midway })).find(
        (point) => isOpen(point, own, rivals) && isHit(point),
      ) ?? this.within({ x: own.x, y: own.y, reach: own.radius }, own, rivals, isHit);
    return found && shortest(found, isHit);
  }

  /** Quarters a square until its middle is a hit. What one rival takes is convex, so four corners settle a square. */
  private within(
    square: Square,
    own: Circle,
    rivals: Circle[],
    isHit: (point: Point) => boolean,
  ): Point | null {
    const { x, y, reach } = square;
    this.effort.spend(STEPS_A_SQUARE + rivals.length);
    if (this.effort.isSpent || reach < FINEST * own.radius || !reaches(own, square)) return null;
    const corners = CORNERS.map(([across, up]) => ({ x: x + across * reach, y: y + up * reach }));
    if (rivals.some((rival) => corners.every((corner) => takes(rival, own, corner)))) return null;
    if (isOpen({ x, y }, own, rivals) && isHit({ x, y })) return { x, y };
    const near = rivals.filter(
      (rival) => reaches(rival, square) && corners.some((corner) => isAsNear(rival, own, corner)),
    );
    for (const corner of corners) {
      const quarter = { x: (x + corner.x) / 2, y: (y + corner.y) / 2, reach: reach / 2 };
      const found = this.within(quarter, own, near, isHit);
      if (found) return found;
    }
    return null;
  }
}

// These only steer the search, and so need not be exact on a rim or in a tie. The rules confirm each hit.
const isAsNear = (rival: Circle, own: Circle, point: Point): boolean =>
  distance(rival, point) <= distance(own, point);

const takes = (rival: Circle, own: Circle, point: Point): boolean =>
  isAsNear(rival, own, point) && distance(rival, point) <= rival.radius;

const isOpen = (point: Point, own: Circle, rivals: readonly Circle[]): boolean =>
  distance(own, point) <= own.radius && !rivals.some((rival) => takes(rival, own, point));

const reaches = (circle: Circle, { x, y, reach }: Square): boolean =>
  magnitude(Math.max(0, Math.abs(circle.x - x) - reach), Math.max(0, Math.abs(circle.y - y) - reach)) <=
  circle.radius;

/** The point in as few digits as will do, since a person may type it. */
function shortest(point: Point, willDo: (point: Point) => boolean): Point {
  for (let digits = 3; digits < 17; digits++) {
    const rounded = { x: Number(point.x.toPrecision(digits)), y: Number(point.y.toPrecision(digits)) };
    if (willDo(rounded)) return rounded;
  }
  return point;
}

/** A place for a dart that has nothing left to hit. */
export function missOf(circles: readonly Circle[]): Point {
  const { right, top } = boundsOf(circles);
  const beyond = { x: right + Math.max(1, Math.abs(right) / 10), y: top };
  return shortest(beyond, (point) => hitAt(circles, point) < 0);
}
