// What a slider's swing does to the puck. A swing fades over a few ticks, so a tap that is a little early counts.
import { clamp, storable, type Point } from "../../../../engine/numbers";
import type { Touch } from "../rally";
import type { Side } from "../setup";
import { isFrontal, type Blow, type Force, type Puck } from "./puck";
import { forwardOf, goalLineOf } from "./rink";

/** The share of a swing that each tick leaves. A swipe fades sooner, or every late save would be one. */
const SWING_KEPT = { x: 0.8, y: 0.91 };
/** Swings are in units of recent travel. */
const FULL_SWING = 3;
const SLIGHTEST_SWING = 0.01;

const DRIVE = { fullSwing: 1.6, boost: 0.6 };
const SWIPE_SLOPE = 0.8;
/** The least swing back; the widest offset; and the furthest from its goal line that leaves room for a shot. */
const CUSHION = { swing: 0.45, offset: 0.8, depth: 11 };
/** A shot at least this slanted is angled. */
const ANGLED_SLOPE = 0.45;

export function swingAfter(swing: Point, moved: Point): Point {
  const along = (axis: "x" | "y"): number => {
    const next = clamp(swing[axis] * SWING_KEPT[axis] + moved[axis], -FULL_SWING, FULL_SWING);
    return Math.abs(next) < SLIGHTEST_SWING ? 0 : next;
  };
  return { x: along("x"), y: along("y") };
}

export function forceOfSwing(swing: Point, side: Side): Force {
  return {
    boost: DRIVE.boost * clamp((swing.y * forwardOf(side)) / DRIVE.fullSwing, 0, 1),
    swipe: storable((SWIPE_SLOPE * swing.x) / FULL_SWING),
  };
}

export function cushions(puck: Puck, slider: Point & { swing: Point }, blow: Blow): boolean {
  const forward = forwardOf(blow.side);
  return (
    puck.vy * forward < 0 &&
    isFrontal(blow) &&
    -slider.swing.y * forward >= CUSHION.swing &&
    Math.abs(blow.offset) <= CUSHION.offset &&
    Math.abs(slider.y - goalLineOf(blow.side)) <= CUSHION.depth
  );
}

/** What to call a shot that has just been struck. */
export function touchOf({ vx, vy }: Puck, { boost }: Force): Touch {
  if (boost >= DRIVE.boost / 2) return "drive";
  return Math.abs(vx) >= ANGLED_SLOPE * Math.abs(vy) ? "angled" : "block";
}
