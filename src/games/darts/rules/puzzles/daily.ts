// A date gives the same puzzle for ever. So nothing that this calls may change what it gives, and a test holds it to that.
import { makeDice } from "../../../../engine/dice";
import { itemAt } from "../../../../engine/numbers";
import type { Circle } from "../board";
import { composePuzzle, type Difficulty } from "./puzzle";

const DICE_STREAM = 2;

/** From Monday to Sunday. */
const WEEK: readonly Difficulty[] = [
  { darts: 3, circles: 8, luck: 0.4, isSly: false },
  { darts: 3, circles: 10, luck: 0.3, isSly: false },
  { darts: 4, circles: 11, luck: 0.27, isSly: true },
  { darts: 4, circles: 12, luck: 0.22, isSly: true },
  { darts: 5, circles: 13, luck: 0.18, isSly: true },
  { darts: 5, circles: 14, luck: 0.15, isSly: true },
  { darts: 5, circles: 15, luck: 0.125, isSly: true },
];

/** `day` counts from 1 January 1970, which was a Thursday. */
export function dailyPuzzle(day: number): { darts: number; circles: Circle[] } {
  const difficulty = itemAt(WEEK, (day + 3) % WEEK.length);
  return { darts: difficulty.darts, circles: composePuzzle(makeDice(day, DICE_STREAM), difficulty) };
}
