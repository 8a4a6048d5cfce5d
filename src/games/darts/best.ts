import type { Circle } from "./rules/board";
import { RULES } from "./rules/rule-sets";
import type { Setup } from "./rules/setup";
import { solve, type Solution } from "./rules/solver/solve";

const solutions = new WeakMap<Circle[], Solution>();

/** The best that one player could do. A large board takes a moment, so each is solved once. */
export function solutionOf({ board: { circles }, darts }: Pick<Setup, "board" | "darts">): Solution {
  const known = solutions.get(circles);
  const solution = known?.throws.length === darts ? known : solve(circles, darts);
  solutions.set(circles, solution);
  return solution;
}

/** "22 of a possible 27", or null under rules that do not tell. */
export function possibleText(setup: Setup, points: number): string | null {
  if (!RULES[setup.rules].showsBest) return null;
  const { best, exact } = solutionOf(setup);
  return exact ? `${points} of a possible ${best}` : `${points} of at least ${Math.max(best, points)}`;
}
