// Boards with no symmetry, and small changes to them.
import { chance, pick, wholeBetween, type Dice } from "../../src/engine/dice";
import { itemAt } from "../../src/engine/numbers";
import { overlap, type Circle, type Color } from "../../src/games/darts/rules/board";
import { looksRude } from "../../src/games/darts/rules/puzzles/decency";
import { growPattern } from "../../src/games/darts/rules/puzzles/pattern";
import { unclearPairs } from "../../src/games/darts/rules/puzzles/walls";

const COLORS: readonly Color[] = [
  "Red",
  "Red",
  "Red",
  "Yellow",
  "Yellow",
  "Yellow",
  "Green",
  "Green",
  "Green",
];
/** Overlaps for each circle. A straggling pattern is small on the screen, ugly, and easy to read along. */
const LEAST_DENSITY = 1.25;

function isCompact(circles: readonly Circle[]): boolean {
  const neighbours = circles.map((circle) =>
    circles.filter((other) => other !== circle && overlap(circle, other)),
  );
  const isTail = ([only, second]: Circle[]): boolean =>
    !only || (!second && itemAt(neighbours, circles.indexOf(only)).length < 3);
  const joined = new Set(circles.slice(0, 1));
  for (const circle of joined)
    for (const other of itemAt(neighbours, circles.indexOf(circle))) joined.add(other);
  return (
    joined.size === circles.length &&
    neighbours.flat().length >= 2 * LEAST_DENSITY * circles.length &&
    !neighbours.some(isTail)
  );
}

/** Null if it came out badly. Those that it began with keep their colours. */
function grownFrom(dice: Dice, first: readonly Circle[], count: number): Circle[] | null {
  const discs = growPattern(dice, {
    circles: count,
    radii: count > 12 ? [3.5, 4, 4, 4.5, 5] : [4, 4.5, 5, 6],
    symmetry: "none",
    spread: 1.15,
    placesCompared: first.length > 0 ? 2 : 10,
    motif: () => [...first],
  });
  const circles = discs
    ?.flat()
    .map((disc, index) => ({ ...disc, color: first[index]?.color ?? pick(dice, COLORS) }));
  return circles && isCompact(circles) && !looksRude(circles) ? circles : null;
}

export function randomBoard(dice: Dice, count: number): Circle[] {
  for (;;) {
    const circles = grownFrom(dice, [], count);
    if (circles) return circles;
  }
}

/** With a few colours changed, or one circle moved. */
export function variedBoard(dice: Dice, circles: readonly Circle[]): Circle[] {
  const index = wholeBetween(dice, 0, circles.length - 1);
  const moved = chance(dice, 0.3) && grownFrom(dice, circles.toSpliced(index, 1), circles.length);
  const changed = moved || circles.with(index, { ...itemAt(circles, index), color: pick(dice, COLORS) });
  return chance(dice, 0.4) ? variedBoard(dice, changed) : changed;
}

/** No colour may be scarce, or the board is dull to look at. */
export const isColorful = (circles: readonly Circle[]): boolean =>
  COLORS.every((color) => circles.filter((circle) => circle.color === color).length >= circles.length / 5);

/** The last test of a board, since it is slow. */
export const isFitToShow = (circles: readonly Circle[]): boolean =>
  !looksRude(circles) && unclearPairs(circles).length === 0;
