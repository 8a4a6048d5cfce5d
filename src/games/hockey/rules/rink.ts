import { clamp, magnitude, type Point } from "../../../engine/numbers";
import type { Level, Side } from "./setup";

export const TICKS_PER_SECOND = 60;

/** In rink units, from the top left corner inside the walls. */
export const RINK = { width: 32, height: 40 } as const;
export const CENTRE: Point = { x: RINK.width / 2, y: RINK.height / 2 };
export const PUCK_RADIUS = 1;
/** A slider is a bar with round ends, twice this thick. */
export const SLIDER_RADIUS = 1;

/** Around its centre. */
export interface Box extends Point {
  width: number;
  height: number;
}

/** On the centre line and mirrored about both axes, so that they favour nobody. */
const HARD_OBSTACLES: readonly Box[] = [
  { x: 7.5, y: CENTRE.y, width: 3, height: 4 },
  { x: RINK.width - 7.5, y: CENTRE.y, width: 3, height: 4 },
];

export function obstaclesOf(level: Level): readonly Box[] {
  return level === "hard" ? HARD_OBSTACLES : [];
}

/** +1 or -1: the way along y in which a side shoots. */
export const forwardOf = (side: Side): number => (side === "top" ? 1 : -1);

export const goalLineOf = (side: Side): number => (side === "top" ? 0 : RINK.height);

export const halfAt = (y: number): Side => (y < CENTRE.y ? "top" : "bottom");

const WALL_DEPTH = 8;

/** The obstacles, and the end walls on each side of the goals. Their corners are the posts. */
export function solidsOf(level: Level, goalWidth: number): readonly Box[] {
  if (goalWidth === RINK.width) return obstaclesOf(level);
  const offset = (goalWidth + RINK.width) / 2;
  const walls: Box[] = [];
  for (const y of [-WALL_DEPTH / 2, RINK.height + WALL_DEPTH / 2]) {
    for (const x of [CENTRE.x - offset, CENTRE.x + offset])
      walls.push({ x, y, width: RINK.width, height: WALL_DEPTH });
  }
  return [...obstaclesOf(level), ...walls];
}

/** How a disc overlaps something: the way out, and how far. */
export interface Contact {
  nx: number;
  ny: number;
  depth: number;
}

/** Smaller overlaps are rounding errors. */
export const TOUCH = 1e-9;

export function contactWith(box: Box, x: number, y: number, radius: number): Contact | null {
  const dx = x - clamp(x, box.x - box.width / 2, box.x + box.width / 2);
  const dy = y - clamp(y, box.y - box.height / 2, box.y + box.height / 2);
  if (Math.abs(dx) >= radius || Math.abs(dy) >= radius) return null;
  const gap = magnitude(dx, dy);
  if (gap >= radius - TOUCH) return null;
  return gap === 0
    ? { nx: 0, ny: y < box.y ? -1 : 1, depth: radius }
    : { nx: dx / gap, ny: dy / gap, depth: radius - gap };
}
