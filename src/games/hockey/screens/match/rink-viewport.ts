import { Viewport, type Area } from "../../../../graphics/viewport";
import { STANDARD_SIZE, type Size } from "../../../../terminal/events";
import { RINK } from "../../rules/physics/rink";
import type { Side } from "../../rules/setup";

/** Rink units of wall beside the ice, and of wall or net past each goal line. A low window shows less of that. */
export const WALL = 1;
const END_DEPTH = { usual: 2, low: 1 };
/** The columns that are kept on each side for the score and the keys. */
const SIDE_COLUMNS = 21;

/** Where the rink is in a window, and which way up. */
export class RinkViewport extends Viewport {
  /** In screen units, inside the walls. */
  readonly ice: Area;
  readonly endDepth: number;

  constructor(
    readonly size: Size,
    /** The side at the bottom of the screen. */
    readonly near: Side,
  ) {
    const endDepth = size.rows < STANDARD_SIZE.rows ? END_DEPTH.low : END_DEPTH.usual;
    // In characters, straight edges matter more than a round circle, and they need whole half cells.
    const stretch = (size.hasPixels && size.stretch) || 1;
    const tallest = (2 * (size.rows - 2) * stretch) / (RINK.height + 2 * endDepth);
    const widest = (size.columns - 2 * SIDE_COLUMNS) / (RINK.width + 2 * WALL);
    // In eighths, the rink is a whole, even number of half cells wide and unstretched a whole number high.
    const scale = Math.max(0.5, Math.floor(8 * Math.min(tallest, widest)) / 8);
    const [width, height] = [RINK.width * scale, (RINK.height * scale) / stretch];
    const ice = {
      left: Math.floor((size.columns - width) / 2),
      top: Math.floor(size.rows - height / 2),
      width,
      height,
    };
    const [wall, end] = [Math.ceil(WALL * scale), Math.ceil((endDepth * scale) / stretch)];
    const firstRow = Math.max(1, Math.floor((ice.top - end) / 2));
    const lastRow = Math.min(size.rows - 1, Math.ceil((ice.top + height + end) / 2));
    const clip = {
      left: ice.left - wall,
      top: firstRow,
      width: width + 2 * wall,
      height: lastRow - firstRow,
    };
    const origin =
      near === "bottom" ? { x: ice.left, y: ice.top } : { x: ice.left + width, y: ice.top + height };
    const signed = near === "bottom" ? scale : -scale;
    super(clip, origin, { x: signed, y: signed / stretch });
    this.ice = ice;
    this.endDepth = endDepth;
  }
}
