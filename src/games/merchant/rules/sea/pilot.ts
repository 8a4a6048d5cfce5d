import TinyQueue from "tinyqueue";
import { distance, itemAt, lowest, type Point } from "../../../../engine/numbers";
import { CHART, HARBOUR_REACH, isSea, landfall, middleOf, type Chart, type World } from "../world";
import { PLAIN_RIG, speedToward } from "./monsoon";

/** How far the pilot keeps from land, in squares. */
const BERTH = 0.3;
const CORNERS = [-BERTH, BERTH].flatMap((x) => [-BERTH, BERTH].map((y) => ({ x, y })));
const STEPS = [-1, 0, 1]
  .flatMap((x) => [-1, 0, 1].map((y) => ({ x, y })))
  .filter(({ x, y }) => x !== 0 || y !== 0);
const HARBOUR_BERTH = HARBOUR_REACH + BERTH;
/** In squares: how far round the pilot will go for each square of a harbour that it avoids. */
const HARBOUR_TOLL = 8;
const MAX_REMEMBERED = 64;

const indexOf = ({ x, y }: Point): number => Math.floor(y) * CHART.width + Math.floor(x);

/** The middles of the sea squares next to a square. A diagonal step needs sea on both sides. */
function neighbours(chart: Chart, { x, y }: Point): Point[] {
  return STEPS.filter(
    (step) =>
      isSea(chart, x + step.x, y) && isSea(chart, x, y + step.y) && isSea(chart, x + step.x, y + step.y),
  ).map((step) => ({ x: x + step.x, y: y + step.y }));
}

/** By chart, or by its harbours for a pilot who keeps clear of them; and then by goal. */
const surveys = new WeakMap<object, Map<number, Float64Array>>();

const isOff = (harbour: Point, point: Point): boolean => distance(middleOf(harbour), point) < HARBOUR_BERTH;

/** What it adds to a way to pass through a square, since the ship would put in there unasked. */
function tollAt(square: Point, goal: Point, harbours: readonly Point[]): number {
  return harbours.some((harbour) => isOff(harbour, square) && !isOff(harbour, middleOf(goal)))
    ? HARBOUR_TOLL
    : 0;
}

/** The distance by sea from every square to the goal's, with any tolls. */
function survey(chart: Chart, goal: Point, harbours: readonly Point[] = []): Float64Array {
  const key = harbours.length > 0 ? harbours : chart;
  const known = surveys.get(key) ?? new Map<number, Float64Array>();
  surveys.set(key, known);
  const remembered = known.get(indexOf(goal));
  if (remembered) return remembered;

  const distances = new Float64Array(CHART.width * CHART.height).fill(Infinity);
  const frontier = new TinyQueue([{ square: middleOf(goal), gap: 0 }], (a, b) => a.gap - b.gap);
  distances[indexOf(goal)] = 0;
  for (let nearest = frontier.pop(); nearest; nearest = frontier.pop()) {
    const toll = tollAt(nearest.square, goal, harbours);
    for (const square of neighbours(chart, nearest.square)) {
      const gap = nearest.gap + distance(square, nearest.square) + toll;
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

/**
 * The turning points of a way round the land, ending in the middle of the goal's square. Null if there is none.
 * Where there is room, it keeps clear of `harbours` too.
 */
export function pilot(
  chart: Chart,
  from: Point,
  goal: Point,
  harbours: readonly Point[] = [],
): Point[] | null {
  if (!isSea(chart, goal.x, goal.y)) return null;
  const distances = survey(chart, goal, harbours);
  if ((distances[indexOf(from)] ?? Infinity) === Infinity) return null;
  const squares = [middleOf(from)];
  for (let here = middleOf(from); indexOf(here) !== indexOf(goal); squares.push(here)) {
    const last = here;
    const cost = (next: Point): number =>
      distance(last, next) + (distances[indexOf(next)] ?? 0) + tollAt(next, goal, harbours);
    here = lowest(neighbours(chart, last), cost) ?? goal;
  }

  const isClear = (start: Point, end: Point): boolean =>
    hasBerth(chart, start, end) && !passesHarbour(start, end, harbours);
  const turns: Point[] = [];
  for (let here = from, reached = -1; reached < squares.length - 1; turns.push(here)) {
    reached++;
    while (reached < squares.length - 1 && isClear(here, itemAt(squares, reached + 1))) reached++;
    here = itemAt(squares, reached);
  }
  return turns;
}

/** True if a straight line closes with a harbour on its way, beyond how near it begins or ends. */
export function passesHarbour(from: Point, to: Point, harbours: readonly Point[]): boolean {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  return harbours.map(middleOf).some((harbour) => {
    const share = ((harbour.x - from.x) * dx + (harbour.y - from.y) * dy) / (dx * dx + dy * dy);
    return share > 0 && share < 1 && isOff(harbour, { x: from.x + share * dx, y: from.y + share * dy });
  });
}

function hasBerth(chart: Chart, from: Point, to: Point): boolean {
  return CORNERS.every(
    ({ x, y }) => !landfall(chart, { x: from.x + x, y: from.y + y }, { x: to.x + x, y: to.y + y }),
  );
}

/** How long a way takes in the winds that it will meet. */
export function daysToSail(from: Point, turns: readonly Point[], startDay: number, rig = PLAIN_RIG): number {
  let days = 0;
  let here = from;
  for (const turn of turns) {
    while (here !== turn) {
      const stretch = Math.min(3, distance(here, turn));
      days += stretch / speedToward(here, turn, startDay + Math.floor(days), rig);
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

const ways = new WeakMap<World, Map<string, Point[]>>();

/** The pilot's way from one port to another. */
export function wayBetween(world: World, from: number, to: number): Point[] {
  const { chart, ports } = world;
  const known = ways.get(world) ?? new Map<string, Point[]>();
  const key = `${from} ${to}`;
  const way = known.get(key) ?? pilot(chart, middleOf(itemAt(ports, from)), itemAt(ports, to), ports) ?? [];
  ways.set(world, known.set(key, way));
  return way;
}

export function daysBetween(world: World, from: number, to: number, day: number, rig = PLAIN_RIG): number {
  return daysToSail(middleOf(itemAt(world.ports, from)), wayBetween(world, from, to), Math.floor(day), rig);
}
