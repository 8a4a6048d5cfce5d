import TinyQueue from "tinyqueue";
import { distance, itemAt, lowest, type Point } from "../../../engine/numbers";
import { speedToward } from "./monsoon";
import { CHART, isSea, landfall, middleOf, type Chart } from "./world";

/** How far the pilot keeps from land, in squares. */
const BERTH = 0.3;
const CORNERS = [-BERTH, BERTH].flatMap((x) => [-BERTH, BERTH].map((y) => ({ x, y })));
const STEPS = [-1, 0, 1]
  .flatMap((x) => [-1, 0, 1].map((y) => ({ x, y })))
  .filter(({ x, y }) => x !== 0 || y !== 0);
const MAX_REMEMBERED = 64;

const indexOf = ({ x, y }: Point): number => Math.floor(y) * CHART.width + Math.floor(x);

/** The middles of the sea squares next to a square. A diagonal step needs sea on both sides. */
function neighbours(chart: Chart, { x, y }: Point): Point[] {
  return STEPS.filter(
    (step) =>
      isSea(chart, x + step.x, y) && isSea(chart, x, y + step.y) && isSea(chart, x + step.x, y + step.y),
  ).map((step) => ({ x: x + step.x, y: y + step.y }));
}

const surveys = new WeakMap<Chart, Map<number, Float64Array>>();

/** The distance by sea from every square to the goal's. */
function survey(chart: Chart, goal: Point): Float64Array {
  const known = surveys.get(chart) ?? new Map<number, Float64Array>();
  surveys.set(chart, known);
  const remembered = known.get(indexOf(goal));
  if (remembered) return remembered;

  const distances = new Float64Array(CHART.width * CHART.height).fill(Infinity);
  const frontier = new TinyQueue([{ square: middleOf(goal), gap: 0 }], (a, b) => a.gap - b.gap);
  distances[indexOf(goal)] = 0;
  for (let nearest = frontier.pop(); nearest; nearest = frontier.pop()) {
    for (const square of neighbours(chart, nearest.square)) {
      const gap = nearest.gap + distance(square, nearest.square);
      if (gap >= (distances[indexOf(square)] ?? 0)) continue;
      distances[indexOf(square)] = gap;
      frontier.push({ square, gap });
    }
  }
  if (known.size === MAX_REMEMBERED) known.clear();
  known.set(indexOf(goal), distances);
  return distances;
}

/** Infinity if there is no way. */
export function seaDistance(chart: Chart, from: Point, goal: Point): number {
  return isSea(chart, goal.x, goal.y) ? (survey(chart, goal)[indexOf(from)] ?? Infinity) : Infinity;
}

/** The turning points of a way round the land, ending in the middle of the goal's square. Null if there is none. */
export function pilot(chart: Chart, from: Point, goal: Point): Point[] | null {
  if (seaDistance(chart, from, goal) === Infinity) return null;
  const distances = survey(chart, goal);
  const squares = [middleOf(from)];
  for (let here = middleOf(from); indexOf(here) !== indexOf(goal); squares.push(here)) {
    const last = here;
    here =
      lowest(neighbours(chart, last), (next) => distance(last, next) + (distances[indexOf(next)] ?? 0)) ??
      goal;
  }

  const turns: Point[] = [];
  for (let here = from, reached = -1; reached < squares.length - 1; turns.push(here)) {
    reached++;
    while (reached < squares.length - 1 && hasBerth(chart, here, itemAt(squares, reached + 1))) reached++;
    here = itemAt(squares, reached);
  }
  return turns;
}

function hasBerth(chart: Chart, from: Point, to: Point): boolean {
  return CORNERS.every(
    ({ x, y }) => !landfall(chart, { x: from.x + x, y: from.y + y }, { x: to.x + x, y: to.y + y }),
  );
}

/** How long a way takes in the winds that it will meet. */
export function daysToSail(from: Point, turns: readonly Point[], startDay: number): number {
  let days = 0;
  let here = from;
  for (const turn of turns) {
    while (here !== turn) {
      const stretch = Math.min(3, distance(here, turn));
      days += stretch / speedToward(here, turn, startDay + Math.floor(days));
      here = toward(here, turn, stretch);
    }
  }
  return days;
}

/** The point `reach` along the way, or `to` itself if that is no further. */
export function toward(from: Point, to: Point, reach: number): Point {
  const gap = distance(from, to);
  if (gap <= reach) return to;
  return { x: from.x + ((to.x - from.x) * reach) / gap, y: from.y + ((to.y - from.y) * reach) / gap };
}
