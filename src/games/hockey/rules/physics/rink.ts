import { clamp, magnitude, type Point } from "../../../../engine/numbers";
import type { Side } from "../setup";

export const TICKS_PER_SECOND = 60;

/** In rink units, from the top left corner inside the walls. */
export const RINK = { width: 32, height: 40 } as const;
export const CENTRE: Point = { x: RINK.width / 2, y: RINK.height / 2 };
export const PUCK_RADIUS = 1;
/** A slider is a bar with round ends, twice this thick. */
export const SLIDER_RADIUS = 1;
/** From a slider's middle line to the centre of a puck that touches it. */
export const TOUCHING = PUCK_RADIUS + SLIDER_RADIUS;

/** Around its centre. */
export interface Box extends Point {
  width: number;
  height: number;
  /** With its corners at the middles of the box's sides. */
  shape?: "diamond";
}

/** +1 or -1: the way along y in which a side shoots. */
export const forwardOf = (side: Side): number => (side === "top" ? 1 : -1);

export const goalLineOf = (side: Side): number => (side === "top" ? 0 : RINK.height);

export const halfAt = (y: number): Side => (y < CENTRE.y ? "top" : "bottom");

const WALL_DEPTH = 8;

/** The walls on each side of the goals. Their corners are the posts. */
export function endWallsOf(goalWidth: number): Box[] {
  if (goalWidth === RINK.width) return [];
  const offset = (goalWidth + RINK.width) / 2;
  const walls: Box[] = [];
  for (const y of [-WALL_DEPTH / 2, RINK.height + WALL_DEPTH / 2]) {
    for (const x of [CENTRE.x - offset, CENTRE.x + offset])
      walls.push({ x, y, width: RINK.width, height: WALL_DEPTH });
  }
  return walls;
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
  if (box.shape === "diamond") return contactWithDiamond(box, x, y, radius);
  const gap = magnitude(dx, dy);
  if (gap >= radius - TOUCH) return null;
  return gap === 0
    ? { nx: 0, ny: y < box.y ? -1 : 1, depth: radius }
    : { nx: dx / gap, ny: dy / gap, depth: radius - gap };
}

/** The outward direction of the diamond's side that is nearest to a point. */
export function faceOf(diamond: Box, { x, y }: Point): Pick<Contact, "nx" | "ny"> {
  const side = magnitude(diamond.width, diamond.height);
  return {
    nx: ((x < diamond.x ? -1 : 1) * diamond.height) / side,
    ny: ((y < diamond.y ? -1 : 1) * diamond.width) / side,
  };
}

function contactWithDiamond(diamond: Box, x: number, y: number, radius: number): Contact | null {
  const face = faceOf(diamond, { x, y });
  // That side runs from a corner at the waist to one at the tip.
  const waist = { x: diamond.x + (Math.sign(face.nx) * diamond.width) / 2, y: diamond.y };
  const edge = { x: diamond.x - waist.x, y: (Math.sign(face.ny) * diamond.height) / 2 };
  const height = (x - waist.x) * face.nx + (y - waist.y) * face.ny;
  if (height <= 0) return { ...face, depth: radius - height };
  const along = ((x - waist.x) * edge.x + (y - waist.y) * edge.y) / (edge.x * edge.x + edge.y * edge.y);
  const [dx, dy] = [x - waist.x - clamp(along, 0, 1) * edge.x, y - waist.y - clamp(along, 0, 1) * edge.y];
  const gap = magnitude(dx, dy);
  return gap < radius - TOUCH ? { nx: dx / gap, ny: dy / gap, depth: radius - gap } : null;
}
