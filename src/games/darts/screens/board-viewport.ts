import { storable, type Point } from "../../../engine/numbers";
import type { Area } from "../../../ui/picture";
import { centreOf, hitAt, type Bounds, type Circle } from "../rules/board";

const TILE = 8;
/** Allows for rounding, in pixels, when circles are ruled out of a tile. */
const SLACK = 0.01;

/** Which part of the board is in which pixels. Every pixel's centre is a whole multiple of the grain. */
export class BoardViewport {
  /** Board units to a pixel. */
  readonly grain: number;
  private readonly firstX: number;
  private readonly firstY: number;

  /** `area` is in pixels. Without a `centre`, the middle of the board is in the middle. */
  constructor(
    bounds: Bounds,
    readonly area: Area,
    zoom = 1,
    centre: Point = centreOf(bounds),
  ) {
    const fitted = Math.max(
      (bounds.right - bounds.left) / (area.width - 2),
      (bounds.top - bounds.bottom) / (area.height - 2),
    );
    // A board too small for its distance from the origin has no size at all in floating point.
    const finest = Math.max(Math.abs(centre.x), Math.abs(centre.y), 1e-280) * 1e-12;
    this.grain = Number((1.005 * Math.max(fitted / zoom, finest)).toPrecision(3));
    this.firstX = Math.round(centre.x / this.grain - (area.width - 1) / 2);
    this.firstY = Math.round(centre.y / this.grain + (area.height - 1) / 2);
  }

  /** For a pixel of the canvas. The board's y grows upward. */
  pointAt(x: number, y: number): Point {
    return {
      x: storable((this.firstX + x - this.area.left) * this.grain),
      y: storable((this.firstY - y + this.area.top) * this.grain),
    };
  }

  pixelOf({ x, y }: Point): Point {
    return {
      x: Math.round(x / this.grain) - this.firstX + this.area.left,
      y: this.firstY - Math.round(y / this.grain) + this.area.top,
    };
  }

  /** For each pixel, row by row, the index of the circle that the rules say a dart there hits, or -1. */
  survey(circles: readonly Circle[]): Int32Array {
    const { left, top, width, height } = this.area;
    const hits = new Int32Array(width * height);
    for (let tileY = 0; tileY < height; tileY += TILE) {
      for (let tileX = 0; tileX < width; tileX += TILE) {
        const middle = this.pointAt(left + tileX + (TILE - 1) / 2, top + tileY + (TILE - 1) / 2);
        const indexes = contenders(circles, middle, (TILE * Math.SQRT1_2 + SLACK) * this.grain);
        const nearby = indexes.flatMap((index) => circles[index] ?? []);
        for (let y = tileY; y < Math.min(height, tileY + TILE); y++) {
          for (let x = tileX; x < Math.min(width, tileX + TILE); x++) {
            hits[y * width + x] = indexes[hitAt(nearby, this.pointAt(left + x, top + y))] ?? -1;
          }
        }
      }
    }
    return hits;
  }
}

/** The circles that could be hit within `reach` of a point: those that get there, and are not beaten everywhere. */
function contenders(circles: readonly Circle[], point: Point, reach: number): number[] {
  const reaching: { index: number; gap: number }[] = [];
  let beatenBeyond = Infinity;
  circles.forEach(({ x, y, radius }, index) => {
    if (Math.abs(x - point.x) > radius + reach || Math.abs(y - point.y) > radius + reach) return;
    const gap = Math.hypot(x - point.x, y - point.y);
    if (gap > Math.min(radius + reach, beatenBeyond)) return;
    reaching.push({ index, gap });
    if (gap + reach < radius) beatenBeyond = Math.min(beatenBeyond, gap + 2 * reach);
  });
  return reaching.filter(({ gap }) => gap <= beatenBeyond).map(({ index }) => index);
}
