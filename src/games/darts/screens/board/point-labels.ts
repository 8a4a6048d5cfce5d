import { signed } from "../../../../engine/words";
import { labelAt, type Figure } from "../../../../graphics/drawing";
import { contains, type Cell, type Viewport } from "../../../../graphics/viewport";
import type { Throw } from "../../rules/contest";
import { toneOfPlayer } from "./paints";

const textOf = ({ hit, points }: Throw): string => (hit ? signed(points) : "Miss");

/** What a dart has just scored, clear of the sight. */
export function landingLabel(dart: Throw, viewport: Viewport): Figure {
  const { column, row } = viewport.cellOf(dart);
  const { left, width } = viewport.clip;
  const text = ` ${textOf(dart)} `;
  const start = column + 3 + text.length <= left + width ? column + 3 : column - 1 - text.length;
  return labelAt(start, row, { text, tone: "black", ground: "accent", isBold: true });
}

/** Each dart's points beside it, wherever they cover no other dart or label. */
export function pointLabels(darts: readonly Throw[], viewport: Viewport): Figure[] {
  const keyOf = ({ column, row }: Cell): string => `${column} ${row}`;
  const taken = new Set(darts.map((dart) => keyOf(viewport.cellOf(dart))));
  const isFree = (cell: Cell): boolean =>
    contains(viewport.clip, cell.column, cell.row) && !taken.has(keyOf(cell));

  return darts.flatMap((dart) => {
    const text = textOf(dart);
    const { column, row } = viewport.cellOf(dart);
    const cellsFrom = (start: Cell): Cell[] =>
      [...text].map((_, index) => ({ ...start, column: start.column + index }));
    const start = [
      { column: column - 1, row: row + 1 },
      { column: column - text.length, row },
      { column: column + 1, row },
      { column: column - 1, row: row - 1 },
    ].find((each) => cellsFrom(each).every(isFree));
    if (!start) return [];
    for (const cell of cellsFrom(start)) taken.add(keyOf(cell));
    return labelAt(start.column, start.row, {
      text,
      tone: toneOfPlayer(dart.player),
      ground: "black",
      isBold: true,
    });
  });
}
