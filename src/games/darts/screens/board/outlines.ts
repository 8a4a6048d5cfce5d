// In letters, circles of one colour run together. So where they are large enough, each is an outline round a core.
import { distance, itemAt, type Point } from "../../../../engine/numbers";
import type { Paint } from "../../../../graphics/drawing";
import type { Circle } from "../../rules/board";
import type { BoardViewport } from "./board-viewport";
import type { HitMap } from "./hit-map";

/** In half blocks. */
const LEAST_RADIUS = 2.4;
const CORE = { least: 1.6, share: 0.42 };

const variants = new WeakMap<Paint, Map<string, Paint>>();

/** The same paint in every look but letters. */
function withGlyph(paint: Paint, ascii: string): Paint {
  const known = variants.get(paint) ?? new Map<string, Paint>();
  variants.set(paint, known);
  if (!known.has(ascii)) known.set(ascii, { ...paint, ascii, glyphTone: "dim" });
  return known.get(ascii) ?? paint;
}

export class Outlines {
  static fit(circles: readonly Circle[], { grain }: BoardViewport): boolean {
    return circles.every(({ radius }) => radius >= LEAST_RADIUS * grain);
  }

  constructor(
    private readonly circles: readonly Circle[],
    private readonly viewport: BoardViewport,
    private readonly hits: HitMap,
  ) {}

  /** Keeps a paint's glyph only in a circle's core. */
  round(point: Point, paint: Paint): Paint {
    const hit = this.hits.beside(point, 0, 0);
    return (
      this.wallAt(point, paint) ?? (hit < 0 || this.isInCore(point, hit) ? paint : withGlyph(paint, " "))
    );
  }

  /** Two circles that overlap share a wall. A row of letters is two half blocks high. */
  wallAt(point: Point, paint: Paint): Paint | undefined {
    const [own, right, above, below] = [
      [0, 0],
      [1, 0],
      [0, -2],
      [0, 2],
    ].map(([across = 0, down = 0]) => this.hits.beside(point, across, down));
    if (right === own) return below === own ? undefined : withGlyph(paint, "_");
    return withGlyph(paint, below !== own ? "/" : above === right ? "\\" : "|");
  }

  /** A circle whose centre belongs to another is all core. */
  private isInCore(point: Point, hit: number): boolean {
    const circle = itemAt(this.circles, hit);
    const reach = Math.max(CORE.least * this.viewport.grain, CORE.share * circle.radius);
    return distance(circle, point) <= reach || this.hits.at(circle) !== hit;
  }
}
