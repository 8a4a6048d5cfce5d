import { boundsOf, COLORS, colorsOf, POINTS, type Color } from "../rules/board";
import type { Contest } from "../rules/contest";
import { makeNumber } from "../rules/parsing/number-text";
import { BoardViewport } from "./board/board-viewport";
import { HitMap } from "./board/hit-map";
import { GLYPHS } from "./board/paints";

const SKETCH = { left: 0, top: 0, width: 48, height: 32 };
const LABEL_WIDTH = 9;

const axisLabel = (value: number): string => makeNumber(Number(value.toPrecision(3)));

/** A small picture of the board for the prompt, with an x where each dart landed. */
export function sketchOf(
  { setup, spoiled, throws }: Contest,
  paint: (color: Color, text: string) => string,
): string[] {
  const { circles } = setup.board;
  const viewport = new BoardViewport(boundsOf(circles), SKETCH);
  const hits = new HitMap(circles, viewport);
  const colors = colorsOf(circles, spoiled);
  const darts = throws.map((dart) => viewport.blockOf(dart));

  const rows = Array.from({ length: SKETCH.height / 2 }, (_, row) => {
    const y = 2 * row + 1;
    const cells = Array.from({ length: SKETCH.width }, (_, x) => {
      if (darts.some((dart) => dart.x === x && Math.floor(dart.y / 2) === row)) return "x";
      const color = colors[hits.at(viewport.pointAt(x, y))];
      return color ? paint(color, GLYPHS[color]) : " ";
    });
    const color = COLORS[row];
    const legend = color ? ` ${paint(color, `${GLYPHS[color]} ${color}`)} ${POINTS[color]}` : "";
    return `${(row % 3 === 0 ? axisLabel(viewport.pointAt(0, y).y) : "").padStart(LABEL_WIDTH)} |${cells.join("")}${legend}`.trimEnd();
  });
  const labels = [0, 12, 24, 36, 48].map((x) => axisLabel(viewport.pointAt(x, 0).x).padEnd(12)).join("");
  const margin = " ".repeat(LABEL_WIDTH + 1);
  return [...rows, `${margin}-${"+-----------".repeat(4)}+`, `${margin} ${labels}`.trimEnd()];
}
