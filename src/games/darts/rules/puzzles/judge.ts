// How good a puzzle is: its best answers, and how the easy ways of playing it do.
import { sum } from "../../../../engine/numbers";
import { after, among, type Choice, type Choices } from "../small-board";

interface Answers {
  best: number;
  /** How many sets of circles score that. */
  count: number;
  /** The darts that the shortest of them takes. */
  darts: number;
}

export function answersTo(choices: Choices, darts: number): Answers {
  const answers = { best: 0, count: 1, darts: 0 };
  const extend = (open: Choices, score: number, thrown: number): void => {
    if (score > answers.best) Object.assign(answers, { best: score, count: 0, darts: thrown });
    if (score === answers.best && thrown > 0) {
      answers.count++;
      answers.darts = Math.min(answers.darts, thrown);
    }
    for (const [index, choice] of open.entries()) {
      if (thrown === darts || score + choice.points * (darts - thrown) < answers.best) return;
      extend(after(open.slice(index), choice), score + choice.points, thrown + 1);
    }
  };
  extend(choices, 0, 0);
  return answers;
}

/** A rule of thumb. Among the circles with the most points, it takes the one that it rates lowest. */
type Habit = (choice: Choice, open: Choices) => number;

export const biggestFirst: Habit = ({ radius }) => -radius;
export const fewestNeighbours: Habit = ({ spoils }, open) => among(open, spoils).length;

const richest = (open: Choices): Choices => open.filter(({ points }) => points === open[0]?.points);

/** The most that a habit can score, with every tie going its way. */
export function scoreBy(habit: Habit, open: Choices, darts: number): number {
  if (darts === 0) return 0;
  const rated = richest(open).map((choice) => ({ choice, rating: habit(choice, open) }));
  const lowest = Math.min(...rated.map(({ rating }) => rating));
  const scores = rated
    .filter(({ rating }) => rating === lowest)
    .map(({ choice }) => choice.points + scoreBy(habit, after(open, choice), darts - 1));
  return Math.max(0, ...scores);
}

/** The chance of reaching a score by taking any red, and then any yellow. The lower, the harder the puzzle. */
export function luckOf(open: Choices, darts: number, wanted: number): number {
  if (wanted <= 0) return 1;
  const choices = richest(open).filter(({ points }) => points * darts >= wanted);
  const chances = choices.map((choice) => luckOf(after(open, choice), darts - 1, wanted - choice.points));
  return sum(chances) / Math.max(1, choices.length);
}
