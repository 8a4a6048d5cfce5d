import { distance, itemAt, type Point } from "../../../../engine/numbers";
import { isSea, landfall, middleOf, type Chart } from "../world";
import { BERTH, isOff, middleOfSquare, squareOf, survey } from "./survey";

const CORNERS = [-BERTH, BERTH].flatMap((x) => [-BERTH, BERTH].map((y) => ({ x, y })));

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
  const { distances, nextAfter } = survey(chart, goal, harbours);
  if ((distances[squareOf(from)] ?? Infinity) === Infinity) return null;
  const squares = [middleOf(from)];
  for (let here = squareOf(from); here !== squareOf(goal); squares.push(middleOfSquare(here)))
    here = nextAfter(here);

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
  return harbours.some((port) => {
    const harbour = middleOf(port);
    const share = ((harbour.x - from.x) * dx + (harbour.y - from.y) * dy) / (dx * dx + dy * dy);
    return share > 0 && share < 1 && isOff(harbour, { x: from.x + share * dx, y: from.y + share * dy });
  });
}

function hasBerth(chart: Chart, from: Point, to: Point): boolean {
  return CORNERS.every(
    ({ x, y }) => !landfall(chart, { x: from.x + x, y: from.y + y }, { x: to.x + x, y: to.y + y }),
  );
}

/** The point `reach` along the way, or `to` itself if that is no further. */
export function toward(from: Point, to: Point, reach: number): Point {
  const gap = distance(from, to);
  if (gap <= reach) return to;
  return { x: from.x + ((to.x - from.x) * reach) / gap, y: from.y + ((to.y - from.y) * reach) / gap };
}
