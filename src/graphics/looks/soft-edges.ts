import { itemAt, sum } from "../../engine/numbers";
import type { Stamp } from "../composition";
import type { Bounds } from "../drawing";
import type { Theme } from "../look";
import { rgbOf } from "../palette";
import { CLEAR, type Grid, type Paints } from "../raster";

/** Four places in a pixel, no two in line, so that a slanting edge and a level one both get steps. */
const SAMPLES = [
  [0.375, 0.125],
  [0.875, 0.375],
  [0.625, 0.875],
  [0.125, 0.625],
] as const;

/** A stamp as red, green, blue and opacity. A pixel that differs from a neighbour is sampled again, and blended. */
export function softened(
  { raster, shapes, origin, scales }: Stamp,
  grid: Grid,
  paints: Paints,
  theme: Theme,
): Buffer {
  const { left, top, width, height, samples } = raster;
  const resolution = { detail: grid.detail, line: (grid.line * grid.across) / Math.abs(scales.x) };
  const topDown = shapes.toReversed();
  const paintAt = (column: number, row: number): number => {
    const x = (left + column - origin.x) / scales.x;
    const y = (top + row - origin.y) / scales.y;
    for (const shape of topDown) {
      const paint = isWithin(shape.bounds, x, y, resolution.line) && shape.paintAt(x, y, resolution);
      if (paint) return paints.numberOf(paint);
    }
    return CLEAR;
  };
  const colors = [0];
  const colorOf = (paint: number): number => {
    const known = colors[paint];
    if (known !== undefined) return known;
    const { tone, opacity = 1 } = itemAt(paints.list, paint);
    return (colors[paint] = packed(...rgbOf(tone, theme), 255 * opacity));
  };

  const pixels = Buffer.alloc(4 * width * height);
  for (let index = 0; index < samples.length; index++) {
    const paint = samples[index] ?? CLEAR;
    const isEdge =
      (samples[index - 1] ?? paint) !== paint ||
      (samples[index + 1] ?? paint) !== paint ||
      (samples[index - width] ?? paint) !== paint ||
      (samples[index + width] ?? paint) !== paint;
    const column = index % width;
    const row = (index - column) / width;
    const color = isEdge
      ? average(SAMPLES.map(([dx, dy]) => colorOf(paintAt(column + dx, row + dy))))
      : colorOf(paint);
    pixels.writeInt32BE(color, 4 * index);
  }
  return pixels;
}

const isWithin = ({ left, top, right, bottom }: Bounds, x: number, y: number, margin: number): boolean =>
  x >= left - margin && x <= right + margin && y >= top - margin && y <= bottom + margin;

const packed = (red: number, green: number, blue: number, opacity: number): number =>
  (red << 24) | (green << 16) | (blue << 8) | opacity;

function average(colors: readonly number[]): number {
  const total = sum(colors.map((color) => color & 0xff));
  const channel = (shift: number): number =>
    sum(colors.map((color) => ((color >>> shift) & 0xff) * (color & 0xff))) / total;
  return total === 0 ? 0 : packed(channel(24), channel(16), channel(8), total / colors.length);
}
