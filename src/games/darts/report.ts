import { rulesFields } from "../../engine/rule-sets";
import type { Report } from "../../ui/stage/page";
import { shortfallOf } from "./progress/chapter";
import { resultOf } from "./progress/remember";
import { solutionOf } from "./results";
import { allThrowsOf, outOfDarts, sightOf, throwerOf, type Contest } from "./rules/contest";
import { darts, pointsOf } from "./rules/game";
import type { Goal } from "./rules/goals/goal";
import { RULES } from "./rules/rule-sets";
import { goalOf, isDuel } from "./rules/setup";

/** Its name, and whatever figures it has. */
export const goalFields = ({ type, ...figures }: Goal): object => ({ goal: type, ...figures });

/** The JSON state, as docs/scripting.md describes it. */
export function reportOf(contest: Contest): Report {
  const { setup, aim, hand } = contest;
  const scores = pointsOf(contest);
  const booth = {
    aim: { x: aim.x, y: aim.y },
    sight: sightOf(contest),
    breath: hand.breath,
    player: throwerOf(contest),
  };
  const solution = outOfDarts(contest) && RULES[setup.rules].showsBest && solutionOf(setup);
  return {
    game: darts.name,
    over: outOfDarts(contest),
    ...rulesFields(setup, darts),
    points: Math.max(...scores),
    throws: allThrowsOf(contest),
    scores,
    ...(setup.computer && { computer: setup.computer }),
    ...(setup.puzzle && { puzzle: setup.puzzle, ...goalFields(goalOf(setup)) }),
    ...(setup.puzzle && solution && { solved: shortfallOf(resultOf(contest)) === 0 }),
    ...(isDuel(setup) && { leg: contest.firstLeg ? 2 : 1 }),
    ...(solution && { best: solution.best, exact: solution.exact }),
    ...(setup.hand === "typed" ? {} : booth),
  };
}
