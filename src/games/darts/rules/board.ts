import { itemAt, type Point } from "../../../engine/numbers";
import { compareDistances } from "./geometry";

export const COLORS = ["Red", "Yellow", "Green", "Gray"] as const;
export type Color = (typeof COLORS)[number];

export const POINTS: Record<Color, number> = { Red: 10, Yellow: 5, Green: 2, Gray: -1 };

export const MAX_CIRCLES = 100_000;
/** Keeps every sum and product on a board finite. */
export const MAX_COORDINATE = 1e100;

export interface Circle extends Point {
  radius: number;
  color: Color;
}

const ORIGIN: Point = { x: 0, y: 0 };

/** The rim counts. */
function contains(circle: Circle, point: Point): boolean {
  return compareDistances(circle, point, { x: circle.radius, y: 0 }, ORIGIN) <= 0;
}

/** Circles that only touch do not overlap. One inside another does. */
export function overlap(a: Circle, b: Circle): boolean {
  return compareDistances(a, b, { x: a.radius, y: 0 }, { x: -b.radius, y: 0 }) < 0;
}

/** The index of the circle with the nearest centre among those that contain the point, or -1. A tie goes to the first. */
export function hitAt(circles: readonly Circle[], point: Point): number {
  let hit = -1;
  let nearest: Circle | undefined;
  circles.forEach((circle, index) => {
    if (circle.x === nearest?.x && circle.y === nearest.y) return;
    if (!contains(circle, point) || (nearest && compareDistances(circle, point, nearest, point) >= 0)) return;
    hit = index;
    nearest = circle;
  });
  return hit;
}

/** The colour that each circle has now. */
export function colorsOf(circles: readonly Circle[], spoiled: readonly number[][]): Color[] {
  const colors = circles.map(({ color }) => color);
  for (const index of spoiled.flat()) if (colors[index]) colors[index] = "Gray";
  return colors;
}

interface Effect {
  /** In the colour that it has by now. */
  hit: Circle | null;
  /** The indexes of the circles that turn gray. */
  spoiled: number[];
}

/** What a dart at a point does, after the earlier ones. */
export function effectOf(circles: readonly Circle[], earlier: readonly number[][], point: Point): Effect {
  const index = hitAt(circles, point);
  if (index < 0) return { hit: null, spoiled: [] };
  const colors = colorsOf(circles, earlier);
  const hit = { ...itemAt(circles, index), color: itemAt(colors, index) };
  const spoiled = [...circles.keys()].filter(
    (other) => colors[other] !== "Gray" && overlap(itemAt(circles, other), hit),
  );
  return { hit, spoiled };
}

export interface Bounds {
  left: number;
  right: number;
  bottom: number;
  top: number;
}

export function boundsOf(circles: readonly Circle[]): Bounds {
  const bounds = { left: Infinity, right: -Infinity, bottom: Infinity, top: -Infinity };
  for (const { x, y, radius } of circles) {
    bounds.left = Math.min(bounds.left, x - radius);
    bounds.right = Math.max(bounds.right, x + radius);
    bounds.bottom = Math.min(bounds.bottom, y - radius);
    bounds.top = Math.max(bounds.top, y + radius);
  }
  return bounds;
}

export const centreOf = ({ left, right, bottom, top }: Bounds): Point => ({
  x: (left + right) / 2,
  y: (bottom + top) / 2,
});
