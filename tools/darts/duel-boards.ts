// Boards for a duel: on each the obvious throw loses, for whoever begins and for whoever answers.
import type { Dice } from "../../src/engine/dice";
import { itemAt, lowest } from "../../src/engine/numbers";
import { bestPlay } from "../../src/games/darts/rules/best-play";
import type { Circle } from "../../src/games/darts/rules/board";
import { DEFAULT_DARTS } from "../../src/games/darts/rules/setup";
import { after, choicesOn, type Choice, type Choices } from "../../src/games/darts/rules/small-board";
import { isColorful, isFitToShow, randomBoard, variedBoard } from "./shapes";

const CIRCLES = 15;
/** In points of lead. */
const LEAST_LOSS = 3;

function leadFrom(open: Choices, darts: number): number {
  const [own = 0, other = 0] = bestPlay(open, 2, darts).points;
  return own - other;
}

/** Among the richest circles: the biggest, and Tab's first in either mirror. */
function obviousThrows(open: Choices, circles: readonly Circle[]): Choice[] {
  const richest = open.filter(({ points }) => points === open[0]?.points);
  const across = ({ index }: Choice): number => itemAt(circles, index).x;
  return [({ radius }: Choice) => -radius, across, (choice: Choice) => -across(choice)].flatMap(
    (rating) => lowest(richest, rating) ?? [],
  );
}

function obviousThrowLoses(open: Choices, darts: number, circles: readonly Circle[]): boolean {
  const best = leadFrom(open, darts);
  return obviousThrows(open, circles).every(
    (choice) => choice.points - leadFrom(after(open, choice), darts - 1) <= best - LEAST_LOSS,
  );
}

export function isDuelBoard(circles: readonly Circle[]): boolean {
  const [choices, darts] = [choicesOn(circles), 2 * DEFAULT_DARTS];
  if (!isColorful(circles) || !obviousThrowLoses(choices, darts, circles)) return false;
  const { choice } = bestPlay(choices, 2, darts);
  const left = choice ? after(choices, choice) : [];
  return left.length >= darts && obviousThrowLoses(left, darts - 1, circles);
}

export function composeDuelBoard(dice: Dice): Circle[] {
  let circles = randomBoard(dice, CIRCLES);
  while (!isDuelBoard(circles) || !isFitToShow(circles)) circles = variedBoard(dice, circles);
  return circles;
}
