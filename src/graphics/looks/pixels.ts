import type { Look } from "../look";
import type { Grid } from "../raster";
import type { Area } from "../viewport";

const THINNEST_LINE_PIXELS = 1.3;

/** A sample for each of the terminal's own pixels. */
export function pixelGrid({ cellPixels }: Look, blends: boolean): Grid {
  if (!cellPixels) throw new RangeError("a look with real pixels needs the size of a cell");
  const { width, height } = cellPixels;
  return { across: width, down: height, detail: "pixels", line: THINNEST_LINE_PIXELS / width, blends };
}

/** Covers the wanted cells of an area with a few rectangles: the runs of each row, joined to those above. */
export function rectanglesOf(area: Area, isWanted: (column: number, row: number) => boolean): Area[] {
  const rectangles: Area[] = [];
  let above: Area[] = [];
  for (let row = area.top; row < area.top + area.height; row++) {
    const runs: Area[] = [];
    for (let column = area.left; column < area.left + area.width; column++) {
      const left = column;
      while (column < area.left + area.width && isWanted(column, row)) column++;
      if (column === left) continue;
      const width = column - left;
      const joined = above.find((run) => run.left === left && run.width === width);
      const run = joined ?? { left, top: row, width, height: 0 };
      if (!joined) rectangles.push(run);
      run.height++;
      runs.push(run);
    }
    above = runs;
  }
  return rectangles;
}
