import type { Area } from "../../graphics/viewport";
import { STANDARD_SIZE, type Size } from "../../terminal/events";
import { HEADING_HEIGHT } from "../render/decor";
import { isRoomy, pageArea } from "../render/picture";

const SUMMARY_LINES = 5;

/** Where the parts of a result go, in a window of any size. */
interface ResultLayout {
  /** Of the title in big letters, if there is room. */
  headingRow: number | null;
  headlineRow: number;
  /** Five lines, spaced, and a border. */
  summary: Area;
  /** With the line for a problem under it. */
  topTen: Area;
}

/** With `wantsHeading`, an 80x24 window has one too, at the top ten's expense. */
export function resultLayout(size: Size, wantsHeading = false): ResultLayout {
  const { left, top, width, height } = pageArea(size);
  const roomy = isRoomy(size);
  const inner = { left: left + Number(width >= 78), width: width >= 78 ? width - 2 : width };
  const headingRow = roomy || (wantsHeading && height >= STANDARD_SIZE.rows) ? top + 2 : null;
  const headlineRow = headingRow === null ? top + 1 : headingRow + HEADING_HEIGHT + 1;
  const summary = {
    ...inner,
    top: headlineRow + (roomy ? 2 : 1),
    height: (roomy ? 2 * SUMMARY_LINES - 1 : SUMMARY_LINES) + 2,
  };
  const tableTop = summary.top + summary.height;
  return {
    headingRow,
    headlineRow,
    summary,
    topTen: { ...inner, top: tableTop, height: top + height - 1 - tableTop },
  };
}

/** With a blank line between each two, where there is room. */
export function spaced(lines: readonly string[], size: Size): string[] {
  return isRoomy(size) ? lines.flatMap((line) => ["", line]).slice(1) : [...lines];
}
