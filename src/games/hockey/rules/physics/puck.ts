import { between, type Dice } from "../../../../engine/dice";
import { clamp, magnitude, storable, type Point } from "../../../../engine/numbers";
import type { Level, Side } from "../setup";
import {
  CENTRE,
  contactWith,
  faceOf,
  forwardOf,
  PUCK_RADIUS,
  RINK,
  TOUCH,
  type Box,
  type Contact,
} from "./rink";
import { SLIDER_SPEED } from "./slider";

/** Speeds are in units a second. */
export interface Puck extends Point {
  vx: number;
  vy: number;
}

/** What a puck slides over and between. */
export interface Surface {
  solids: readonly Box[];
  /** The speed that it has when it is not driven. */
  pace: number;
  /** The share of any extra speed that is left after each tick. */
  boostKept: number;
  /** Whether an obstacle can send it back. */
  turnsBack: boolean;
  hasDoors: boolean;
}

const EASY_SPEED = 24;
const FASTER_EACH_LEVEL = 1.2;

export const PUCK_SPEED: Record<Level, number> = {
  easy: EASY_SPEED,
  medium: EASY_SPEED * FASTER_EACH_LEVEL,
  hard: EASY_SPEED * FASTER_EACH_LEVEL * FASTER_EACH_LEVEL,
};

/** Half a puck's radius in each third of a tick, which is as far as the physics can follow. */
const TOP_SPEED = 90;

/** The extra speed of a shot driven at the slider's full speed, as a share of the level's. */
export const DRIVE_BOOST = 0.7;
/** The least of that extra speed that a tick takes off. */
const LEAST_SLOWING = 0.08;

/** Sideways units for each forward unit: from a hit on the slider's very end, and from a swipe at full speed. */
export const EDGE_SLOPE = 1.25;
const SWIPE_SLOPE = 0.4;
/** Keeps two still sliders from trading one shot for ever. */
const SCATTER_SLOPE = 0.04;
const SERVE_SLOPE = 0.45;
/** How squarely the puck must meet the slider's front for the hit to be a shot. */
const FRONT_FACING = 0.25;

/** The least share of its speed that the puck keeps along the rink, and across it after a rebound. */
const LEAST_ALONG = 0.45;
const LEAST_ACROSS = 0.08;

export const restingPuck = (): Puck => ({ ...CENTRE, vx: 0, vy: 0 });

export function servedPuck(toward: Side, level: Level, dice: Dice): Puck {
  const puck = restingPuck();
  launch(puck, between(dice, -SERVE_SLOPE, SERVE_SLOPE), -forwardOf(toward), PUCK_SPEED[level]);
  return puck;
}

export const speedOf = ({ vx, vy }: Puck): number => magnitude(vx, vy);

/** Sets the velocity. The direction is never so flat that the puck would shuttle between the side walls. */
export function launch(puck: Puck, dx: number, dy: number, wanted: number): void {
  const speed = Math.min(wanted, TOP_SPEED);
  const along = clamp(Math.abs(dy) / magnitude(dx, dy), LEAST_ALONG, 1);
  puck.vx = storable((dx < 0 ? -speed : speed) * Math.sqrt(1 - along * along));
  puck.vy = (dy < 0 ? -speed : speed) * along;
}

/** One tick of a driven shot's return to the usual pace. */
export function settle(puck: Puck, { pace, boostKept }: Surface): void {
  const speed = speedOf(puck);
  const extra = speed - pace;
  if (extra < 1e-6) return;
  launch(puck, puck.vx, puck.vy, pace + Math.max(0, Math.min(extra * boostKept, extra - LEAST_SLOWING)));
}

/** Takes the puck out of any wall, post or obstacle, and turns it. Returns true if it was turned. */
export function rebound(puck: Puck, solids: readonly Box[]): boolean {
  let turned = false;
  for (const solid of solids) {
    const contact = contactWith(solid, puck.x, puck.y, PUCK_RADIUS);
    if (!contact) continue;
    pushOut(puck, contact);
    const speed = speedOf(puck);
    if (!(solid.shape === "diamond" ? deflect(puck, solid) : mirror(puck, contact))) continue;
    // Straight up and down, it could go between the two end walls for ever.
    const inward = puck.x < CENTRE.x ? 1 : -1;
    const across = Math.abs(puck.vx) < speed * LEAST_ACROSS ? inward * speed * LEAST_ACROSS : puck.vx;
    launch(puck, across, puck.vy, speed);
    turned = true;
  }

  const inside = clamp(puck.x, PUCK_RADIUS, RINK.width - PUCK_RADIUS);
  if ((puck.x - inside) * puck.vx > 0) {
    puck.vx = -puck.vx;
    turned = true;
  }
  puck.x = inside;
  return turned;
}

export function pushOut(puck: Puck, { nx, ny, depth }: Contact): void {
  puck.x += nx * depth;
  puck.y += ny * depth;
}

/** Returns false, and does nothing, if the puck is already leaving. */
function mirror(puck: Puck, { nx, ny }: Pick<Contact, "nx" | "ny">): boolean {
  const approach = puck.vx * nx + puck.vy * ny;
  if (approach >= 0) return false;
  puck.vx -= 2 * approach * nx;
  puck.vy -= 2 * approach * ny;
  return true;
}

/** Off a diamond's side even at its tip, and never back toward the end that the puck came from. */
function deflect(puck: Puck, diamond: Box): boolean {
  const onward = puck.vy < 0 ? -1 : 1;
  if (!mirror(puck, faceOf(diamond, puck))) return false;
  puck.vy = onward * Math.max(Math.abs(puck.vy), TOUCH);
  return true;
}

/** How far to one side of a slider's centre the puck's can be, and still be hit. */
export const reachOf = (size: number): number => size / 2 + PUCK_RADIUS;

export interface Blow {
  side: Side;
  contact: Contact;
  /** Where the puck met the slider, from -1 at its left end to 1 at its right. */
  offset: number;
  /** The slider's, in units a second. */
  velocity: Point;
}

/** What a slider's movement adds to a shot: a share of the pace, and a slope. */
export interface Force {
  boost: number;
  swipe: number;
}

const pushOf = ({ contact, velocity }: Blow): number => velocity.x * contact.nx + velocity.y * contact.ny;

export const isFrontal = ({ side, contact }: Blow): boolean => contact.ny * forwardOf(side) > FRONT_FACING;

export function forceOfSpeed(blow: Blow): Force {
  return {
    boost: DRIVE_BOOST * clamp(pushOf(blow) / SLIDER_SPEED, 0, 1),
    swipe: clamp(blow.velocity.x / SLIDER_SPEED, -1, 1) * SWIPE_SLOPE,
  };
}

/** Sends the puck off a slider. Returns false if the two were already parting. */
export function strike(puck: Puck, blow: Blow, force: Force, { pace }: Surface, dice: Dice): boolean {
  const { nx, ny } = blow.contact;
  const push = Math.max(0, pushOf(blow));
  if (puck.vx * nx + puck.vy * ny >= push) return false;

  const speed = pace * (1 + force.boost);
  if (isFrontal(blow)) {
    const slope = blow.offset * EDGE_SLOPE + force.swipe + between(dice, -SCATTER_SLOPE, SCATTER_SLOPE);
    launch(puck, slope, forwardOf(blow.side), speed);
  } else {
    mirror(puck, blow.contact);
    launch(puck, puck.vx + nx * push, puck.vy + ny * push, speed);
  }
  return true;
}
