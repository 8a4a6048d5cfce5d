// A rival's own table. Each is alike for both sides.
import { backAndForth, type Point } from "../../../../engine/numbers";
import { CENTRE, PUCK_RADIUS, RINK, TICKS_PER_SECOND, type Box } from "../physics/rink";

/** Two diamonds that go to and fro together, so that they never pinch the puck. */
const BUMPERS = { width: 3, height: 5, spacing: 12, travel: 10, periodTicks: 4 * TICKS_PER_SECOND };
/** How much further than usual the sliders stay from the centre line, so that a puck fits between one and a bumper. */
export const BUMPER_LANE = BUMPERS.height / 2 + PUCK_RADIUS;

export function bumpersAt(ticks: number): Box[] {
  const { width, height, spacing, travel, periodTicks } = BUMPERS;
  const middle = CENTRE.x + (travel / 2) * backAndForth(ticks / periodTicks);
  return [-1, 1].map((way) => ({
    x: middle + (way * spacing) / 2,
    y: CENTRE.y,
    width,
    height,
    shape: "diamond",
  }));
}

/**
 * It stands across the centre spot. `boost` is a share of the usual pace. A puck needs a run-up to catch fire,
 * or a slider that stood in the hoop would score with every touch.
 */
export const HOOP = { width: 6, boost: 0.9, runUpTicks: 9 };

export const goesThroughHoop = (was: Point, is: Point): boolean =>
  was.y < CENTRE.y !== is.y < CENTRE.y && Math.abs(is.x - CENTRE.x) <= HOOP.width / 2;

/** One in the middle of each side wall. */
export const DOOR_LENGTH = 12;

export const isAtDoor = (y: number): boolean => Math.abs(y - CENTRE.y) <= DOOR_LENGTH / 2;

/** Brings a puck that has reached a door out of the other, in place. Returns true if it has. */
export function passDoor(puck: Point): boolean {
  const span = RINK.width - 2 * PUCK_RADIUS;
  const across = puck.x - CENTRE.x;
  if (Math.abs(across) <= span / 2 || !isAtDoor(puck.y)) return false;
  puck.x -= Math.sign(across) * span;
  return true;
}
