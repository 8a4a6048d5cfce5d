import type { Point } from "../../../../engine/numbers";
import { signed } from "../../../../engine/words";
import { labelAt, type Figure } from "../../../../graphics/drawing";
import type { Tone } from "../../../../graphics/palette";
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

interface Label extends Point {
  text: string;
  tone: Tone;
}

/** Where the order of the darts matters, each says which it was. */
export const dartLabels = (darts: readonly Throw[], isNumbered: boolean): Label[] =>
  darts.map((dart, index) => ({
    x: dart.x,
    y: dart.y,
    text: `${isNumbered ? `${index + 1}:` : ""}${textOf(dart)}`,
    tone: toneOfPlayer(dart.player),
  }));

/** Each label beside its place, wherever it covers no other place or label. */
export function placedLabels(labels: readonly Label[], viewport: Viewport): Figure[] {
  const keyOf = ({ column, row }: Cell): string => `${column} ${row}`;
  const taken = new Set(labels.map((label) => keyOf(viewport.cellOf(label))));
  const isFree = (cell: Cell): boolean =>
    contains(viewport.clip, cell.column, cell.row) && !taken.has(keyOf(cell));

  return labels.flatMap(({ text, tone, ...place }) => {
    const { column, row } = viewport.cellOf(place);
    const cellsFrom = (start: Cell): Cell[] =>
      [...text].map((_, index) => ({ ...start, column: start.column + index }));
    const start = [
      { column: column - Math.floor(text.length / 2), row: row + 1 },
      { column: column - text.length, row },
      { column: column + 1, row },
      { column: column - Math.floor(text.length / 2), row: row - 1 },
    ].find((each) => cellsFrom(each).every(isFree));
    if (!start) return [];
    for (const cell of cellsFrom(start)) taken.add(keyOf(cell));
    return labelAt(start.column, start.row, {
      text,
      tone,
      ground: "black",
      isBold: true,
    });
  });
}
