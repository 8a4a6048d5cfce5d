import type { Area } from "../viewport";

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
