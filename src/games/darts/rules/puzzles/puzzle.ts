import type { Dice } from "../../../../engine/dice";
import { POINTS, type Circle, type Color } from "../board";
import type { Choices } from "../small-board";
import { compose } from "./compose";
import { answersTo, biggestFirst, fewestNeighbours, luckOf, scoreBy } from "./judge";
import { unclearPairs } from "./walls";

const MOST_ANSWERS = 2;
const COLORS: readonly Color[] = ["Red", "Red", "Red", "Red", "Yellow", "Yellow", "Green", "Green"];

export interface Difficulty {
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

export function composePuzzle(dice: Dice, difficulty: Difficulty): Circle[] {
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
