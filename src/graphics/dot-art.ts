import type { Point } from "../engine/numbers";
import type { Paint, Shape } from "./drawing";

/** The paint for each letter of a picture. Any other letter is clear. */
export type DotPaints = Readonly<Record<string, Paint | undefined>>;

/** A picture that is typed as rows of letters, parted by white space. Each dot is `scale` units square. */
export function dotArt(art: string, paints: DotPaints, corner: Point, scale: number): Shape {
  const rows = art.trim().split(/\s+/);
  const [width, height] = [scale * (rows[0]?.length ?? 0), scale * rows.length];
  return {
    bounds: { left: corner.x, top: corner.y, right: corner.x + width, bottom: corner.y + height },
    paintAt: (x, y) =>
      paints[rows[Math.floor((y - corner.y) / scale)]?.[Math.floor((x - corner.x) / scale)] ?? "."],
  };
}
