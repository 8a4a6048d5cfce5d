// The one rasteriser. Every look samples the same shapes, on a grid of its own.
import type { Point } from "../engine/numbers";
import type { Bounds, Detail, Paint, Shape } from "./drawing";
import type { Area } from "./viewport";

/** Nothing is painted there. */
export const CLEAR = 0;
const MAX_PAINTS = 256;

/** How a look samples a cell. */
export interface Grid {
  across: number;
  down: number;
  detail: Detail;
  /** The thinnest line that shows, in screen units. */
  line: number;
  blends: boolean;
}

/** A paint's number for each sample, row by row. Its place is in samples. */
export interface Raster extends Area {
  samples: Uint8Array;
}

/** Numbers the paints that one display has met, so that a sample is a byte. */
export class Paints {
  readonly list: Paint[] = [{ tone: "backdrop", ascii: " ", rank: 0 }];
  private readonly numbers = new Map<Paint, number>();

  numberOf(paint: Paint): number {
    const known = this.numbers.get(paint);
    if (known !== undefined) return known;
    if (this.list.length === MAX_PAINTS) throw new RangeError("too many paints: make each only once");
    this.numbers.set(paint, this.list.length);
    return this.list.push(paint) - 1;
  }
}

/** Where shapes lie on a grid: the sample of their origin, and samples to one of their units. */
export interface Mapping {
  origin: Point;
  scales: Point;
}

export function shownOn(grid: Grid, shapes: readonly Shape[]): Shape[] {
  return shapes.filter(({ details }) => details?.includes(grid.detail) ?? true);
}

export function mapped({ left, top, right, bottom }: Bounds, { origin, scales }: Mapping): Bounds {
  const [x1, x2] = [origin.x + left * scales.x, origin.x + right * scales.x];
  const [y1, y2] = [origin.y + top * scales.y, origin.y + bottom * scales.y];
  return { left: Math.min(x1, x2), top: Math.min(y1, y2), right: Math.max(x1, x2), bottom: Math.max(y1, y2) };
}

/** The samples that shapes may touch, lines at their thinnest included. */
export function extentOf(shapes: readonly Shape[], mapping: Mapping, grid: Grid): Area {
  const all = shapes.map(({ bounds }) => mapped(bounds, mapping));
  const [marginX, marginY] = [(grid.line * grid.across) / 2, (grid.line * grid.down) / 4];
  const left = Math.floor(Math.min(...all.map((each) => each.left)) - marginX);
  const top = Math.floor(Math.min(...all.map((each) => each.top)) - marginY);
  const right = Math.ceil(Math.max(...all.map((each) => each.right)) + marginX);
  const bottom = Math.ceil(Math.max(...all.map((each) => each.bottom)) + marginY);
  return { left, top, width: right - left, height: bottom - top };
}

/** Its width or height is 0 if they do not meet. */
export function overlapOf(a: Area, b: Area): Area {
  const [left, top] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
  const width = Math.max(0, Math.min(a.left + a.width, b.left + b.width) - left);
  return { left, top, width, height: Math.max(0, Math.min(a.top + a.height, b.top + b.height) - top) };
}

/** Each sample takes the paint of the last shape that is at its centre. */
export function rasterise(
  shapes: readonly Shape[],
  area: Area,
  mapping: Mapping,
  grid: Grid,
  paints: Paints,
): Raster {
  const samples = new Uint8Array(area.width * area.height);
  const { origin, scales } = mapping;
  const resolution = { detail: grid.detail, line: (grid.line * grid.across) / Math.abs(scales.x) };
  // From the top down, so that what is covered is never worked out.
  for (const shape of shapes.toReversed()) {
    const { left, top, width, height } = overlapOf(area, extentOf([shape], mapping, grid));
    let last: Paint | undefined;
    let number = CLEAR;
    for (let row = top; row < top + height; row++) {
      const y = (row + 0.5 - origin.y) / scales.y;
      let index = (row - area.top) * area.width + left - area.left;
      for (let column = left; column < left + width; column++, index++) {
        if (samples[index] !== CLEAR) continue;
        const paint = shape.paintAt((column + 0.5 - origin.x) / scales.x, y, resolution);
        if (paint !== last)
          number = paint && (grid.blends || !paint.opacity) ? paints.numberOf(paint) : CLEAR;
        last = paint;
        samples[index] = number;
      }
    }
  }
  return { ...area, samples };
}

/** Copies what is painted in `source`, once moved, onto `target`. Returns false if none of it landed. */
export function blit(source: Raster, moveX: number, moveY: number, target: Raster): boolean {
  const [sourceLeft, sourceTop] = [source.left + moveX, source.top + moveY];
  const left = Math.max(sourceLeft, target.left);
  const right = Math.min(sourceLeft + source.width, target.left + target.width);
  const bottom = Math.min(sourceTop + source.height, target.top + target.height);
  let hasLanded = false;
  for (let row = Math.max(sourceTop, target.top); row < bottom; row++) {
    const from = (row - sourceTop) * source.width - sourceLeft;
    const to = (row - target.top) * target.width - target.left;
    for (let column = left; column < right; column++) {
      const sample = source.samples[from + column] ?? CLEAR;
      if (sample === CLEAR) continue;
      target.samples[to + column] = sample;
      hasLanded = true;
    }
  }
  return hasLanded;
}
