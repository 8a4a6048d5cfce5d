import { clamp, magnitude, type Point } from "../engine/numbers";
import type { Bounds, Detail, Paint, Shape } from "./drawing";

export const ORIGIN: Point = { x: 0, y: 0 };

function boundsRound(points: readonly Point[], margin = 0): Bounds {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  return {
    left: Math.min(...xs) - margin,
    top: Math.min(...ys) - margin,
    right: Math.max(...xs) + margin,
    bottom: Math.max(...ys) + margin,
  };
}

/** Left out of any coarser look. */
export const from = (detail: "fine" | "pixels", ...shapes: Shape[]): Shape[] =>
  shapes.map((shape) => ({ ...shape, details: [detail, "pixels"] }));

/** Left out of every other look. */
export const onlyIn = (detail: Detail, ...shapes: Shape[]): Shape[] =>
  shapes.map((shape) => ({ ...shape, details: [detail] }));

export const disc = (centre: Point, radius: number, paint: Paint): Shape =>
  box(centre, 2 * radius, 2 * radius, paint, radius);

/** With `rounding` of half its height it is a capsule. */
export function box(centre: Point, width: number, height: number, paint: Paint, rounding = 0): Shape {
  const [reachX, reachY] = [width / 2 - rounding, height / 2 - rounding];
  return {
    bounds: {
      left: centre.x - width / 2,
      top: centre.y - height / 2,
      right: centre.x + width / 2,
      bottom: centre.y + height / 2,
    },
    paintAt(x, y) {
      const dx = Math.max(0, Math.abs(x - centre.x) - reachX);
      const dy = Math.max(0, Math.abs(y - centre.y) - reachY);
      return dx * dx + dy * dy <= rounding * rounding ? paint : undefined;
    },
  };
}

/** A line is never drawn thinner than can be seen. */
export function ring(centre: Point, radius: number, width: number, paint: Paint): Shape {
  return {
    bounds: boundsRound([centre], radius + width / 2),
    paintAt: (x, y, { line }) =>
      Math.abs(magnitude(x - centre.x, y - centre.y) - radius) < Math.max(width, line) / 2
        ? paint
        : undefined,
  };
}

/** A straight line with round ends, which may taper. */
export function stroke(start: Point, end: Point, width: number, paint: Paint, endWidth = width): Shape {
  const [dx, dy] = [end.x - start.x, end.y - start.y];
  const lengthSquared = dx * dx + dy * dy || 1;
  return {
    bounds: boundsRound([start, end], Math.max(width, endWidth) / 2),
    paintAt(x, y, { line }) {
      const share = clamp(((x - start.x) * dx + (y - start.y) * dy) / lengthSquared, 0, 1);
      const gap = magnitude(x - start.x - share * dx, y - start.y - share * dy);
      return gap < Math.max(width + share * (endWidth - width), line) / 2 ? paint : undefined;
    },
  };
}

export function polygon(corners: readonly Point[], paint: Paint): Shape {
  return {
    bounds: boundsRound(corners),
    paintAt(x, y) {
      // A point is inside if a line from it to one side crosses an odd number of edges.
      let isInside = false;
      let last = corners.at(-1) ?? ORIGIN;
      for (const next of corners) {
        const crosses = next.y > y !== last.y > y;
        if (crosses && x < next.x + ((y - next.y) * (last.x - next.x)) / (last.y - next.y))
          isInside = !isInside;
        last = next;
      }
      return isInside ? paint : undefined;
    },
  };
}

/** A shape, where it lies inside some bounds. */
export function clipped(shape: Shape, bounds: Bounds): Shape {
  const { left, top, right, bottom } = bounds;
  return {
    ...shape,
    paintAt: (x, y, resolution) =>
      x >= left && x < right && y >= top && y < bottom ? shape.paintAt(x, y, resolution) : undefined,
  };
}

/** Pairs of numbers as points, turned about the origin by an angle. */
export function turned(pairs: readonly (readonly [number, number])[], angle = 0): Point[] {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return pairs.map(([x, y]) => ({ x: x * cos - y * sin, y: x * sin + y * cos }));
}

export const polar = (angle: number, length: number): Point => ({
  x: length * Math.cos(angle),
  y: length * Math.sin(angle),
});

/** Which of `count` even directions is nearest to a vector's, from 0 along x. */
export function directionOf({ x, y }: Point, count: number): number {
  return (Math.round((Math.atan2(y, x) * count) / (2 * Math.PI)) + count) % count;
}

/** The paint for each letter of a picture. Any other letter is clear. */
export type DotPaints = Readonly<Record<string, Paint | undefined>>;

/** A picture that is typed as rows of letters, parted by white space. Each dot is `scale` units square. */
export function dotArt(art: string, paints: DotPaints, corner: Point, scale: number): Shape {
  const rows = art.trim().split(/\s+/);
  const [width, height] = [scale * (rows[0]?.length ?? 0), scale * rows.length];
  return {
    bounds: { left: corner.x, top: corner.y, right: corner.x + width, bottom: corner.y + height },
    paintAt: (x, y) =>
      paints[rows[Math.floor((y - corner.y) / scale)]?.[Math.floor((x - corner.x) / scale)] ?? "."],
  };
}
