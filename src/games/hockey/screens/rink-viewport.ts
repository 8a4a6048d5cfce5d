import type { Point } from "../../../engine/numbers";
import type { Size } from "../../../terminal/events";
import type { Area } from "../../../ui/picture";
import { CENTRE, RINK } from "../rules/rink";
import type { Side } from "../rules/setup";

/** Rink units of wall or net that are shown past each goal line. */
export const END_DEPTH = 2;
/** The columns that are kept on each side for the score and the keys. */
const SIDE_COLUMNS = 22;

/** Where the rink is in a window, and which way up. */
export class RinkViewport {
  /** Pixels to a unit. */
  readonly scale: number;
  readonly wall: number;
  /** In pixels, inside the walls. */
  readonly ice: Area;

  constructor(
    readonly size: Size,
    /** The side at the bottom of the screen. */
    readonly near: Side,
  ) {
    const tallest = (2 * (size.rows - 2)) / (RINK.height + 2 * END_DEPTH);
    const widest = (size.columns - 2 * SIDE_COLUMNS) / (RINK.width + 2);
    // In eighths, the rink is a whole, even number of pixels wide and a whole number high.
    this.scale = Math.max(1, Math.floor(8 * Math.min(tallest, widest)) / 8);
    this.wall = Math.round(this.scale);
    const [width, height] = [RINK.width * this.scale, RINK.height * this.scale];
    const top = 2 * Math.ceil((size.rows - height / 2) / 2 - 0.25);
    this.ice = { left: Math.floor((size.columns - width) / 2), top, width, height };
  }

  /** The pixels of something `width` by `height` units, the same in number wherever it is. */
  areaOf(centre: Point, width: number, height: number): Area {
    const { x, y } = this.turned(centre);
    const [across, down] = [Math.round(width * this.scale), Math.round(height * this.scale)];
    return {
      left: this.ice.left + Math.round(x * this.scale - across / 2),
      top: this.ice.top + Math.round(y * this.scale - down / 2),
      width: across,
      height: down,
    };
  }

  pointAt(column: number, row: number): Point {
    const { ice, scale } = this;
    return this.turned({ x: (column + 0.5 - ice.left) / scale, y: (2 * row + 1 - ice.top) / scale });
  }

  private turned({ x, y }: Point): Point {
    return this.near === "bottom" ? { x, y } : { x: 2 * CENTRE.x - x, y: 2 * CENTRE.y - y };
  }
}
