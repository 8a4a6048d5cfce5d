import { labelAt, type Figure } from "../../../../graphics/drawing";
import { makeNumber } from "../../rules/parsing/number-text";
import type { BoardViewport } from "./board-viewport";

/** The least half blocks between two marks. */
const SPACING = { across: 8, down: 6 };

/** The round numbers from `low` to `high`, at least `gap` apart: multiples of 1, 2 or 5 times a power of ten. */
export function roundNumbers(low: number, high: number, gap: number): number[] {
  const power = 10 ** Math.floor(Math.log10(gap));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= gap) ?? 10);
  const first = Math.ceil(low / step);
  return Array.from(
    { length: Math.floor(high / step) - first + 1 },
    (_, index) => (first + index) * step + 0,
  );
}

/** The axes left of the board and under it. */
export function axesOf(viewport: BoardViewport): Figure[] {
  const { left, top, width, height } = viewport.clip;
  const { grain } = viewport;
  const [first, last] = [
    viewport.pointAt(left, 2 * (top + height) - 1),
    viewport.pointAt(left + width - 1, 2 * top),
  ];
  const faint = (column: number, row: number, text: string): Figure =>
    labelAt(column, row, { text, tone: "faint" });
  const dim = (column: number, row: number, text: string): Figure =>
    labelAt(column, row, { text, tone: "dim" });

  const lines = Array.from({ length: height }, (_, row) => faint(left - 1, top + row, "│"));
  const down = roundNumbers(first.y, last.y, SPACING.down * grain).map((y) => {
    const text = `${makeNumber(y)}┤`;
    return dim(Math.max(0, left - text.length), viewport.cellOf({ x: first.x, y }).row, text.slice(0, left));
  });
  const across = roundNumbers(first.x, last.x, SPACING.across * grain).flatMap((x) => {
    const { column } = viewport.cellOf({ x, y: first.y });
    const text = `┴ ${makeNumber(x)} `;
    return column + text.length <= left + width ? [dim(column, top + height, text)] : [];
  });
  return [...lines, faint(left - 1, top + height, `└${"─".repeat(width)}`), ...down, ...across];
}
