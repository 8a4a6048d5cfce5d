import { storable, type Point } from "../../../../engine/numbers";
import { Viewport, type Area } from "../../../../graphics/viewport";
import { centreOf, type Bounds } from "../../rules/board";

/** Which part of the board is where. The middle of every half block is a whole multiple of the grain. */
export class BoardViewport extends Viewport {
  /** Board units to a half block, across and down. */
  readonly grain: number;
  readonly grainDown: number;
  private readonly first: Point;

  /** `area` is in half blocks. Without a `centre`, the middle of the board is in the middle. */
  constructor(
    bounds: Bounds,
    readonly area: Area,
    stretch = 1,
    zoom = 1,
    centre: Point = centreOf(bounds),
  ) {
    const fitted = Math.max(
      (bounds.right - bounds.left) / (area.width - 2),
      (bounds.top - bounds.bottom) / (area.height - 2) / stretch,
    );
    // A board too small for its distance from the origin has no size at all in floating point.
    const finest = Math.max(Math.abs(centre.x), Math.abs(centre.y), 1e-280) * 1e-12;
    const grain = Number((1.005 * Math.max(fitted / zoom, finest)).toPrecision(3));
    const grainDown = grain * stretch;
    const first = {
      x: Math.round(centre.x / grain - (area.width - 1) / 2),
      y: Math.round(centre.y / grainDown + (area.height - 1) / 2),
    };
    const clip = { ...area, top: area.top / 2, height: area.height / 2 };
    // The board's y grows upward.
    super(
      clip,
      { x: area.left + 0.5 - first.x, y: area.top + 0.5 + first.y },
      { x: 1 / grain, y: -1 / grainDown },
    );
    this.grain = grain;
    this.grainDown = grainDown;
    this.first = first;
  }

  /** The middle of a half block. */
  pointAt(x: number, y: number): Point {
    return {
      x: storable((this.first.x + x - this.area.left) * this.grain),
      y: storable((this.first.y - y + this.area.top) * this.grainDown),
    };
  }

  /** The half block that a point is in. */
  blockOf({ x, y }: Point): Point {
    return {
      x: Math.round(x / this.grain) - this.first.x + this.area.left,
      y: this.first.y - Math.round(y / this.grainDown) + this.area.top,
    };
  }
}
