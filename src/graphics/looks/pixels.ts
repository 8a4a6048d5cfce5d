import type { Look } from "../look";
import type { Grid } from "../raster";

const THINNEST_LINE_PIXELS = 1.3;

/** A sample for each of the terminal's own pixels. */
export function pixelGrid({ cellPixels }: Look, blends: boolean): Grid {
  if (!cellPixels) throw new RangeError("a look with real pixels needs the size of a cell");
  const { width, height } = cellPixels;
  return { across: width, down: height, detail: "pixels", line: THINNEST_LINE_PIXELS / width, blends };
}
