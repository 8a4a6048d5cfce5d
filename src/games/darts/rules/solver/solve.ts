// The best score on a board. A hit grays all that overlaps it, so that is the best choice of circles that do not.
import { itemAt, sum, type Point } from "../../../../engine/numbers";
import { overlap, POINTS, type Circle } from "../board";
import { Effort } from "./effort";
import { Search } from "./search";
import { missOf, Targets } from "./targets";

const MAX_STEPS = 30_000_000;
/** The search keeps a bit for every pair of these. */
const MAX_SEARCHED_CIRCLES = 4000;

export interface Solution {
  best: number;
  /** One for each dart. Those that can add nothing miss. */
  throws: Point[];
  /** False if the solver stopped early, and a better score may be there. */
  exact: boolean;
}

interface Candidate extends Circle {
  index: number;
}

const pointsOf = (circles: readonly Circle[]): number => sum(circles.map(({ color }) => POINTS[color]));
const byPoints = (a: Circle, b: Circle): number => POINTS[b.color] - POINTS[a.color];

export function solve(circles: readonly Circle[], darts: number, steps = MAX_STEPS): Solution {
  const effort = new Effort(steps);
  const targets = new Targets(circles, effort);
  const canBeHit = ({ index }: Candidate): boolean => targets.on(index) !== null;
  // A small circle tends to spoil the least.
  const scoring = circles
    .map((circle, index) => ({ ...circle, index }))
    .filter(({ color }) => POINTS[color] > 0)
    .sort((a, b) => byPoints(a, b) || a.radius - b.radius);

  let picks: Candidate[] = [];
  for (const circle of scoring)
    if (picks.length < darts && !picks.some((pick) => overlap(pick, circle)) && canBeHit(circle))
      picks.push(circle);

  const most = pointsOf(scoring.slice(0, darts));
  if (pointsOf(picks) < most) {
    // From left to right, neighbours come together, and so the search's bounds are tight.
    const searched = scoring
      .slice(0, MAX_SEARCHED_CIRCLES)
      .filter(canBeHit)
      .sort((a, b) => byPoints(a, b) || a.x - b.x);
    const better = new Search(searched, pointsOf(picks), effort).run(darts);
    if (better.length > 0) picks = better.map((index) => itemAt(searched, index)).sort(byPoints);
  }

  const hits = picks.flatMap(({ index }) => targets.on(index) ?? []);
  const misses = hits.length < darts ? Array<Point>(darts - hits.length).fill(missOf(circles)) : [];
  const isComplete = !effort.isSpent && scoring.length <= MAX_SEARCHED_CIRCLES;
  return {
    best: pointsOf(picks),
    throws: [...hits, ...misses],
    exact: isComplete || pointsOf(picks) === most,
  };
}
