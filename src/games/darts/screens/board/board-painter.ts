// The paint at each place of a board: the colour of the circle that a dart there would hit.
import { itemAt, type Point } from "../../../../engine/numbers";
import type { Paint, Resolution } from "../../../../graphics/drawing";
import type { Circle, Color } from "../../rules/board";
import type { BoardViewport } from "./board-viewport";
import { HitMap } from "./hit-map";
import { Outlines } from "./outlines";
import { BARE, COLOR_PAINTS, THREAT } from "./paints";

/** An outline's width, in the thinnest lines that a look has. */
const RIM_LINES = { fine: 1.1, pixels: 1.5 };
/** In half blocks. */
const STRIPE_PITCH = 3;

export class BoardPainter {
  private readonly hits: HitMap;
  private readonly outlines: Outlines | null;

  constructor(
    private readonly circles: Circle[],
    private readonly viewport: BoardViewport,
    mayOutline: boolean,
  ) {
    this.hits = new HitMap(circles, viewport);
    const isOutlined = mayOutline && Outlines.fit(circles, viewport);
    this.outlines = isOutlined ? new Outlines(circles, viewport, this.hits) : null;
  }

  /** The circle's index, or -1. A half block is what its very middle hits, with no rounding on the way. */
  hitAt(point: Point, resolution?: Resolution): number {
    return resolution?.detail === "blocks" ? this.hits.beside(point, 0, 0) : this.hits.at(point);
  }

  /** Nothing, where `colorOf` gives nothing. */
  paintAt(
    point: Point,
    resolution: Resolution,
    colorOf: (hit: number) => Color | undefined,
  ): Paint | undefined {
    const { hits } = this;
    const { detail, line } = resolution;
    const hit = this.hitAt(point, resolution);
    const color = colorOf(hit);
    if (!color) return undefined;
    const { face, rim } = COLOR_PAINTS[color];
    if (detail !== "blocks") {
      const width = Math.min(RIM_LINES[detail] * line, itemAt(this.circles, hit).radius / 3);
      return hits.depthIn(hit, point) < width ? rim : face;
    }
    // A whole outline would eat a small circle in half blocks, so there it is only below and to the right.
    const paint = hits.beside(point, 1, 0) !== hit || hits.beside(point, 0, 1) !== hit ? rim : face;
    return this.outlines?.round(point, paint) ?? paint;
  }

  /** Between the circles. */
  bareAt(point: Point, { detail }: Resolution): Paint {
    return (detail === "blocks" ? this.outlines?.wallAt(point, BARE) : undefined) ?? BARE;
  }

  stripeAt(point: Point, { detail }: Resolution): Paint | undefined {
    const { x, y } = this.viewport.toScreen(point);
    if ((x + y + 0.5) % STRIPE_PITCH >= STRIPE_PITCH / 3) return undefined;
    return (detail === "blocks" ? this.outlines?.wallAt(point, THREAT) : undefined) ?? THREAT;
  }
}
