// A date gives the same puzzle for ever. So nothing that this calls may change what it gives, and a test holds it to that.
import { makeDice, type Dice } from "../../../../engine/dice";
import { itemAt } from "../../../../engine/numbers";
import { POINTS, type Circle, type Color } from "../board";
import type { Choices } from "../small-board";
import { compose } from "./compose";
import { answersTo, biggestFirst, fewestNeighbours, luckOf, scoreBy } from "./judge";
import { unclearPairs } from "./walls";

const MOST_ANSWERS = 2;
const COLORS: readonly Color[] = ["Red", "Red", "Red", "Red", "Yellow", "Yellow", "Green", "Green"];

interface Difficulty {
  darts: number;
  circles: number;
  /** The most chance that taking reds at random may have of the best score. */
  luck: number;
  /** Whether taking the red with the fewest neighbours must fall short too. */
  isSly: boolean;
}

function meets(choices: Choices, { darts, luck, isSly }: Difficulty): boolean {
  const count = (color: Color): number => choices.filter(({ points }) => points === POINTS[color]).length;
  if (count("Red") <= darts || count("Yellow") === 0 || count("Green") === 0) return false;
  const answers = answersTo(choices, darts);
  const habits = isSly ? [fewestNeighbours, biggestFirst] : [biggestFirst];
  return (
    answers.count <= MOST_ANSWERS &&
    answers.darts === darts &&
    habits.every((habit) => scoreBy(habit, choices, darts) < answers.best) &&
    luckOf(choices, darts, answers.best) <= luck
  );
}

function composePuzzle(dice: Dice, difficulty: Difficulty): Circle[] {
  const { circles } = difficulty;
  return compose(dice, {
    circles,
    radii: circles > 12 ? [3.5, 4, 4, 4.5, 5, 5.5, 6.5] : [4, 4.5, 5, 6, 7, 8],
    symmetries: ["mirror", "mirror", "mirror", "halfTurn", "twoMirrors", "thirdTurn"],
    colorsFor: () => COLORS,
    oddOnes: 3,
    willDo: (choices, board) => meets(choices, difficulty) && unclearPairs(board).length === 0,
  });
}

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
