import { itemAt } from "../engine/numbers";
import type { Size } from "../terminal/events";
import { Memo } from "./memo";
import type { Tone } from "./palette";

export interface InkStyle {
  tone: Tone;
  /** For the ASCII look: the glyph for a whole cell, then for its upper and lower halves if they differ. */
  ascii: string;
  /** The same, for Unicode without colour. */
  mono?: string;
  /** The ASCII glyph's tone, if `tone` would not show. */
  glyphTone?: Tone;
  /** Where a cell can show only one of its two pixels, the higher rank wins. */
  rank: number;
}

/** What a pixel is painted with: a number that stands for a style in every look. */
export type Ink = number;

const inkStyles: InkStyle[] = [];
const MAX_INKS = 256;

/** Call once for each ink, when its module loads. */
export function defineInk(style: InkStyle): Ink {
  if (inkStyles.length === MAX_INKS) throw new RangeError("too many inks");
  return inkStyles.push(style) - 1;
}

export const styleOf = (ink: Ink): InkStyle => itemAt(inkStyles, ink);

export const BLANK = defineInk({ tone: "backdrop", ascii: " ", rank: 0 });

/** An ink for solid shapes, which keep their half-cell edges in every look. */
export function solidInk(tone: Tone, rank: number, ascii = '#",'): Ink {
  return defineInk({ tone, ascii, mono: "█▀▄", rank });
}

/** A character written over a cell's pixels. */
export interface Mark {
  character: string;
  tone: Tone;
  ground?: Tone;
}

/** The whole screen as square pixels, two to a cell, and characters over them. Painting is clipped to it. */
export class Canvas {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8Array;
  /** By `row * width + column`. */
  marks = new Map<number, Mark>();

  constructor({ columns, rows }: Size) {
    this.width = columns;
    this.height = rows * 2;
    this.pixels = new Uint8Array(this.width * this.height);
  }

  get(x: number, y: number): Ink {
    return this.contains(x, y) ? (this.pixels[y * this.width + x] ?? BLANK) : BLANK;
  }

  set(x: number, y: number, ink: Ink): void {
    if (this.contains(x, y)) this.pixels[y * this.width + x] = ink;
  }

  fill(left: number, top: number, width: number, height: number, ink: Ink): void {
    const [from, to] = [Math.max(0, left), Math.min(this.width, left + width)];
    if (from >= to) return;
    for (let y = Math.max(0, top); y < Math.min(this.height, top + height); y++) {
      this.pixels.fill(ink, y * this.width + from, y * this.width + to);
    }
  }

  /** A rectangle with fully rounded ends: a disc, if it is square. */
  fillRounded(left: number, top: number, width: number, height: number, ink: Ink): void {
    const radius = Math.min(width, height) / 2;
    for (let row = 0; row < height; row++) {
      const rise = Math.max(0, Math.abs(row + 0.5 - height / 2) - (height / 2 - radius));
      const inset = Math.round(radius - Math.sqrt(radius * radius - rise * rise));
      this.fill(left + inset, top + row, width - 2 * inset, 1, ink);
    }
  }

  /** For the program's own narrow characters. A player's text goes in a panel. */
  write(column: number, row: number, text: string, tone: Tone, ground?: Tone): void {
    [...text].forEach((character, offset) => {
      if (!this.contains(column + offset, row * 2)) return;
      this.marks.set(row * this.width + column + offset, { character, tone, ground });
    });
  }

  erase(column: number, row: number): void {
    this.marks.delete(row * this.width + column);
  }

  private contains(x: number, y: number): boolean {
    return x >= 0 && x < this.width && y >= 0 && y < this.height;
  }
}

/** Keeps a backdrop between frames, so that only what moves is painted each time. */
export class Easel {
  private readonly canvases = new Memo<{ backdrop: Canvas; work: Canvas }>();

  /** A copy of the backdrop, which is painted again only when the size or one of `inputs` changes. */
  canvas(size: Size, inputs: readonly unknown[], paintBackdrop: (canvas: Canvas) => void): Canvas {
    const { backdrop, work } = this.canvases.get([size.columns, size.rows, ...inputs], () => {
      const fresh = new Canvas(size);
      paintBackdrop(fresh);
      return { backdrop: fresh, work: new Canvas(size) };
    });
    work.pixels.set(backdrop.pixels);
    work.marks = new Map(backdrop.marks);
    return work;
  }
}
