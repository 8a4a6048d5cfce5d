import { between, chance, pick, wholeBetween, type Dice } from "../../../../engine/dice";
import { distance, magnitude, type Point } from "../../../../engine/numbers";
import { TICKS_PER_DAY } from "../calendar";
import { CHART } from "../world";
import { toward } from "./pilot";

const STORM_CHANCE = 0.2;
const CLOUD_COUNT = 11;
/** Squares a day. The fastest is slower than a ship that beats into the wind. */
export const CLOUD_SPEED = { min: 0.35, max: 0.65 } as const;
/** No cloud begins within this many squares of the ship. */
const CLEAR_SKY = 14;

/** A storm is called from this many squares away: several seconds' sailing. */
export const STORM_WARNING = 8;
/** A storm this near leaves no time to get clear. */
export const STORM_CLOSE = 3.5;

const EDGES = ["north", "east", "south", "west"] as const;
type Edge = (typeof EDGES)[number];

/** Rows of `#` for cloud and spaces for clear sky. */
export type CloudShape = string[];

/** The squares that a cloud covers. The picture and the rules both go by this and nothing else. */
export interface Cover {
  left: number;
  top: number;
  shape: CloudShape;
  storm: boolean;
}

export interface Cloud extends Point {
  id: number;
  storm: boolean;
  shape: CloudShape;
  /** Just off the chart, beyond another edge than it came in by. */
  exit: Point;
  speed: number;
}

export function coverOf({ x, y, shape, storm }: Cloud): Cover {
  return {
    // Rounding can give -0, which a stored scene would not keep.
    left: Math.round(x - (shape[0]?.length ?? 0) / 2) || 0,
    top: Math.round(y - shape.length / 2) || 0,
    shape,
    storm,
  };
}

/** A cloud keeps its heading, so this is where it will be. */
export function placeAfter(cloud: Cloud, days: number): Point {
  return toward(cloud, cloud.exit, cloud.speed * days);
}

export function coverAfter(cloud: Cloud, days: number): Cover {
  const { x, y } = placeAfter(cloud, days);
  return coverOf({ ...cloud, x, y });
}

export function covers({ left, top, shape }: Cover, { x, y }: Point): boolean {
  return shape[Math.floor(y) - top]?.[Math.floor(x) - left] === "#";
}

/** The way from a point to the middle of the nearest square of storm, if one is within `range`. */
export function nearestStorm(sky: readonly Cover[], point: Point, range: number): Point | null {
  let nearest: Point | null = null;
  let least = range;
  for (const { left, top, shape, storm } of sky) {
    if (!storm || point.y < top - range || point.y > top + shape.length + range) continue;
    if (point.x < left - range || point.x > left + (shape[0]?.length ?? 0) + range) continue;
    shape.forEach((row, down) => {
      for (let across = row.indexOf("#"); across >= 0; across = row.indexOf("#", across + 1)) {
        const [x, y] = [left + across + 0.5 - point.x, top + down + 0.5 - point.y];
        if (magnitude(x, y) >= least) continue;
        least = magnitude(x, y);
        nearest = { x, y };
      }
    });
  }
  return nearest;
}

/** A cloud just off the chart, about to come in. */
export function newCloud(id: number, ship: Point, dice: Dice): Cloud {
  const storm = chance(dice, STORM_CHANCE);
  const shape = newShape(dice);
  for (;;) {
    const edge = pick(dice, EDGES);
    const entry = beyond(edge, shape, dice);
    const others = EDGES.filter((other) => other !== edge);
    const exit = beyond(pick(dice, others), shape, dice);
    const speed = between(dice, CLOUD_SPEED.min, CLOUD_SPEED.max);
    if (distance(entry, ship) > CLEAR_SKY) return { id, storm, shape, ...entry, exit, speed };
  }
}

/** The sky at the start: every cloud is part of the way across already. */
export function firstSky(ship: Point, dice: Dice, count = CLOUD_COUNT): Cloud[] {
  return Array.from({ length: count }, (_, index) => {
    const cloud = newCloud(index + 1, ship, dice);
    const place = toward(cloud, cloud.exit, between(dice, 0.1, 0.8) * distance(cloud, cloud.exit));
    return distance(place, ship) > CLEAR_SKY ? { ...cloud, x: place.x, y: place.y } : cloud;
  });
}

/** One tick. A cloud that has left is replaced by a new one. */
export function drift(clouds: readonly Cloud[], ship: Point, dice: Dice): Cloud[] {
  let lastId = 0;
  for (const { id } of clouds) lastId = Math.max(lastId, id);
  return clouds.map((cloud) => {
    const { id, storm, shape, exit, speed } = cloud;
    const next = toward(cloud, exit, speed / TICKS_PER_DAY);
    return next === exit
      ? newCloud(++lastId, ship, dice)
      : { id, storm, shape, x: next.x, y: next.y, exit, speed };
  });
}

function beyond(edge: Edge, shape: CloudShape, dice: Dice): Point {
  const along = between(dice, 0.15, 0.85);
  const [halfWidth, halfHeight] = [(shape[0]?.length ?? 0) / 2 + 0.5, shape.length / 2 + 0.5];
  if (edge === "north" || edge === "south") {
    return { x: along * CHART.width, y: edge === "north" ? -halfHeight : CHART.height + halfHeight };
  }
  return { x: edge === "west" ? -halfWidth : CHART.width + halfWidth, y: along * CHART.height };
}

/** A row of overlapping round puffs, tallest in the middle and each a little off the line. */
function newShape(dice: Dice): CloudShape {
  const count = wholeBetween(dice, 2, 4);
  const puffs = Array.from({ length: count }, (_, index) => {
    const isEnd = index === 0 || index === count - 1;
    const radius = isEnd && count > 2 ? between(dice, 1.6, 2.3) : between(dice, 2, 3);
    return { x: 3 + 3 * index + between(dice, 0, 0.6), y: 6 - radius + between(dice, -0.6, 0.9), radius };
  });
  const isCloud = (x: number, y: number): boolean =>
    puffs.some((puff) => distance(puff, { x, y }) <= puff.radius);
  const rows = Array.from({ length: 8 }, (_, y) =>
    Array.from({ length: 4 + 3 * count }, (_, x) => (isCloud(x + 0.5, y + 0.5) ? "#" : " ")).join(""),
  ).filter((row) => row.includes("#"));
  const left = Math.min(...rows.map((row) => row.indexOf("#")));
  const right = Math.max(...rows.map((row) => row.lastIndexOf("#")));
  return rows.map((row) => row.slice(left, right + 1));
}
