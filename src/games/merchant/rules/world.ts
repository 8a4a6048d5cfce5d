import { distance, itemAt, lowest, type Point } from "../../../engine/numbers";
import type { Tale } from "./cards/tales";
import type { Twist } from "./dealing/twists";

/** In squares. A position counts from the chart's top left corner, so the middle of square 0 is at 0.5. */
export const CHART = { width: 80, height: 40 } as const;

/** Rows of `#` for land and `.` for sea. */
export type Chart = readonly string[];

export const SIGHTS = [
  "houses",
  "mosque",
  "temple",
  "pagoda",
  "stupa",
  "fort",
  "stilts",
  "palms",
  "peak",
  "dunes",
] as const;
export type Sight = (typeof SIGHTS)[number];

/** `x` and `y` are the square of its harbour. Goods are given by their index. */
export interface Port extends Point {
  name: string;
  exports: number[];
  wants: number[];
  /** What else it may be dealt. */
  mayExport: number[];
  mayWant: number[];
  home: boolean;
  /** True if pirates sail off its coast. */
  pirates: boolean;
  /** A line or two of its own, and what its picture shows from left to right. */
  about: string;
  sights: Sight[];
  /** By a twist: it gives shelter, and nothing else. */
  isClosed?: boolean;
}

export interface Good {
  name: string;
  /** Sells one in lower case, and buys one in upper case. */
  letter: string;
  /** Where it is neither exported nor wanted. */
  price: number;
  /** Buying this many units doubles the price, and selling them halves it. */
  depth: number;
}

export interface World {
  chart: Chart;
  ports: Port[];
  goods: Good[];
  tales: Tale[];
  /** Those that a daily may be dealt. */
  twists: Twist[];
  monsoonLead?: number;
}

/** The day of the usual year whose winds blow on this one. */
export const seasonDay = ({ monsoonLead = 0 }: World, day: number): number => day + monsoonLead;

export const middleOf = ({ x, y }: Point): Point => ({ x: Math.floor(x) + 0.5, y: Math.floor(y) + 0.5 });

/** False off the chart. */
export function isSea(chart: Chart, x: number, y: number): boolean {
  return chart[Math.floor(y)]?.[Math.floor(x)] === ".";
}

const CORNER = 1e-9;

/** Where a straight line first meets land, or null if it never does. Grazing a corner counts. */
export function landfall(chart: Chart, from: Point, to: Point): Point | null {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const [stepX, stepY] = [Math.sign(dx), Math.sign(dy)];
  let [x, y] = [Math.floor(from.x), Math.floor(from.y)];
  if (!isSea(chart, x, y)) return from;
  for (;;) {
    // The shares of the way at which the line leaves this square's column, and its row.
    const acrossAt = dx === 0 ? Infinity : (x + Math.max(0, stepX) - from.x) / dx;
    const downAt = dy === 0 ? Infinity : (y + Math.max(0, stepY) - from.y) / dy;
    const share = Math.min(acrossAt, downAt);
    if (share > 1) return null;
    const nextX = acrossAt - share < CORNER ? x + stepX : x;
    const nextY = downAt - share < CORNER ? y + stepY : y;
    if (!isSea(chart, nextX, y) || !isSea(chart, x, nextY) || !isSea(chart, nextX, nextY)) {
      return { x: from.x + dx * share, y: from.y + dy * share };
    }
    [x, y] = [nextX, nextY];
  }
}

const COMPASS = [
  "north-west",
  "north",
  "north-east",
  "west",
  "",
  "east",
  "south-west",
  "south",
  "south-east",
];
/** The tangent of 22.5 degrees. */
const HALF_POINT = 0.414;

export function compassOf(dx: number, dy: number): string {
  const east = Math.abs(dx) < HALF_POINT * Math.abs(dy) ? 0 : Math.sign(dx);
  const south = Math.abs(dy) < HALF_POINT * Math.abs(dx) ? 0 : Math.sign(dy);
  return COMPASS[3 * (south + 1) + east + 1] ?? "";
}

/** A ship this many squares from a harbour, with open water between, puts in. */
export const HARBOUR_REACH = 1.5;

export function nearestPort({ ports }: World, point: Point): number {
  return lowest(ports.keys(), (port) => distance(point, middleOf(itemAt(ports, port)))) ?? 0;
}

export const namesOf = ({ goods }: World, indexes: readonly number[]): string[] =>
  indexes.map((good) => itemAt(goods, good).name);
