// How far it is by sea from every square to a goal.
import TinyQueue from "tinyqueue";
import { distance, itemAt, lowest, type Point } from "../../../../engine/numbers";
import { CHART, HARBOUR_REACH, isSea, middleOf, type Chart } from "../world";

/** How far the pilot keeps from land, in squares. */
export const BERTH = 0.3;
const HARBOUR_BERTH = HARBOUR_REACH + BERTH;
/** In squares: how far round the pilot will go for each square of a harbour that it avoids. */
const HARBOUR_TOLL = 8;
const SQUARES = CHART.width * CHART.height;
const AROUND = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y })));
const STEPS = AROUND.filter(({ x, y }) => x !== 0 || y !== 0);
const MAX_REMEMBERED = 128;

/** A step from one square of sea to the next. Squares are numbered row by row. */
interface Link {
  square: number;
  length: number;
}

interface Survey {
  /** By square, with any tolls. */
  distances: Float64Array;
  /** The step that leads from a square toward the goal. */
  nextAfter(square: number): number;
}

export const squareOf = ({ x, y }: Point): number => Math.floor(y) * CHART.width + Math.floor(x);
export const middleOfSquare = (square: number): Point =>
  middleOf({ x: square % CHART.width, y: square / CHART.width });

export const isOff = (harbour: Point, point: Point): boolean =>
  distance(middleOf(harbour), point) < HARBOUR_BERTH;

/** Tells one set of harbours from another. A world whose trade was dealt has new ports in the old places. */
export const keyOfHarbours = (harbours: readonly Point[]): string => harbours.map(squareOf).join();

const charts = new WeakMap<Chart, { links: Link[][]; surveys: Map<string, Survey> }>();

/** The goal is on the sea. A square off any other of `harbours` costs a toll, since a ship would put in unasked. */
export function survey(chart: Chart, goal: Point, harbours: readonly Point[] = []): Survey {
  const known = charts.get(chart) ?? { links: linksOf(chart), surveys: new Map<string, Survey>() };
  const { links, surveys } = known;
  const key = `${squareOf(goal)} ${keyOfHarbours(harbours)}`;
  const found = surveys.get(key) ?? surveyFrom(squareOf(goal), links, tollsFor(goal, harbours));
  if (surveys.size === MAX_REMEMBERED) surveys.clear();
  charts.set(chart, known);
  surveys.set(key, found);
  return found;
}

/** Infinity if there is no way. */
export function seaDistance(chart: Chart, from: Point, goal: Point): number {
  return isSea(chart, goal.x, goal.y)
    ? (survey(chart, goal).distances[squareOf(from)] ?? Infinity)
    : Infinity;
}

/** By square. A diagonal step needs sea on both sides. */
function linksOf(chart: Chart): Link[][] {
  const steps = STEPS.map(({ x, y }) => ({ x, y, length: x && y ? Math.SQRT2 : 1 }));
  return Array.from({ length: SQUARES }, (_, square) => {
    const { x, y } = middleOfSquare(square);
    if (!isSea(chart, x, y)) return [];
    return steps
      .filter(
        (step) =>
          isSea(chart, x + step.x, y) && isSea(chart, x, y + step.y) && isSea(chart, x + step.x, y + step.y),
      )
      .map((step) => ({ square: square + step.y * CHART.width + step.x, length: step.length }));
  });
}

function tollsFor(goal: Point, harbours: readonly Point[]): Uint8Array {
  const tolls = new Uint8Array(SQUARES);
  for (const harbour of harbours.filter((each) => !isOff(each, middleOf(goal)))) {
    for (const step of AROUND) {
      const near = { x: harbour.x + step.x, y: harbour.y + step.y };
      if (near.x >= 0 && near.x < CHART.width) tolls[squareOf(near)] = HARBOUR_TOLL;
    }
  }
  return tolls;
}

/** Dijkstra's search. */
function surveyFrom(goal: number, links: Link[][], tolls: Uint8Array): Survey {
  const distances = new Float64Array(SQUARES).fill(Infinity);
  const frontier = new TinyQueue([{ square: goal, gap: 0 }], (a, b) => a.gap - b.gap);
  distances[goal] = 0;
  for (let nearest = frontier.pop(); nearest; nearest = frontier.pop()) {
    const toll = tolls[nearest.square] ?? 0;
    for (const { square, length } of itemAt(links, nearest.square)) {
      const gap = nearest.gap + length + toll;
      if (gap >= (distances[square] ?? 0)) continue;
      distances[square] = gap;
      frontier.push({ square, gap });
    }
  }
  const cost = ({ square, length }: Link): number => length + (distances[square] ?? 0) + (tolls[square] ?? 0);
  return { distances, nextAfter: (square) => lowest(itemAt(links, square), cost)?.square ?? goal };
}
