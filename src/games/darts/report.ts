import { rulesFields } from "../../engine/rule-sets";
import type { Report } from "../../ui/stage/page";
import { solutionOf } from "./results";
import { outOfDarts, sightOf, throwerOf, type Contest } from "./rules/contest";
import { darts, pointsOf } from "./rules/game";
import { RULES } from "./rules/rule-sets";

/** The JSON state, as docs/scripting.md describes it. */
export function reportOf(contest: Contest): Report {
  const { setup, throws, aim, hand } = contest;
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
    throws,
    scores,
    ...(setup.computer && { computer: setup.computer }),
    ...(setup.puzzle && { puzzle: setup.puzzle }),
    ...(solution && { best: solution.best, exact: solution.exact }),
    ...(setup.hand === "typed" ? {} : booth),
  };
}
