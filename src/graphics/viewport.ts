import type { Point } from "../engine/numbers";
import type { Pointer, Size } from "../terminal/events";
import type { Drawing } from "./drawing";

/** In cells. */
export interface Area {
  left: number;
  top: number;
  width: number;
  height: number;
}

export interface Cell {
  column: number;
  row: number;
}

export function contains({ left, top, width, height }: Area, column: number, row: number): boolean {
  return column >= left && column < left + width && row >= top && row < top + height;
}

/**
 * Maps between a game's units and the screen's: a column across, and half a row down, which is longer by the size's `stretch`.
 * Each game has one that knows where its playfield goes in a window.
 */
export class Viewport {
  constructor(
    /** Nothing is drawn outside this. */
    readonly clip: Area,
    /** Where the game's (0, 0) is on the screen. */
    private readonly origin: Point,
    /** Screen units to one of the game's. Negative turns that axis round. */
    readonly scales: Point,
  ) {}

  static ofWindow({ columns, rows }: Size): Viewport {
    return new Viewport({ left: 0, top: 0, width: columns, height: rows }, { x: 0, y: 0 }, { x: 1, y: 1 });
  }

  get scale(): number {
    return Math.abs(this.scales.x);
  }

  toScreen({ x, y }: Point): Point {
    return { x: this.origin.x + x * this.scales.x, y: this.origin.y + y * this.scales.y };
  }

  toWorld({ x, y }: Point): Point {
    return { x: (x - this.origin.x) / this.scales.x, y: (y - this.origin.y) / this.scales.y };
  }

  cellOf(point: Point): Cell {
    const { x, y } = this.toScreen(point);
    return { column: Math.floor(x), row: Math.floor(y / 2) };
  }

  /** The very point if the terminal told it, and otherwise the middle of the cell. */
  pointedAt({ column, row, exact }: Pick<Pointer, "column" | "row" | "exact">): Point {
    return this.toWorld(exact ?? { x: column + 0.5, y: 2 * row + 1 });
  }
}

/** A drawing, and where it is shown. */
export interface Placed extends Drawing {
  viewport: Viewport;
}
