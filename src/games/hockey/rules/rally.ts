import type { Point } from "../../../engine/numbers";
import { CENTRE } from "./physics/rink";
import type { Side } from "./setup";
import type { Signature } from "./signatures/signature";

/** An aimed shot is one from a possession. */
export const TOUCHES = ["block", "angled", "drive", "cushion", "aimed"] as const;
export type Touch = (typeof TOUCHES)[number];

export interface Hit {
  side: Side;
  /** Null under rules that know only one kind. */
  touch: Touch | null;
}

/** The play since the last serve. */
export interface Rally {
  hits: number;
  lastStriker: Side | null;
  lastTouch: Touch | null;
  /** Whose aimed shot is still on its way, even if it has glanced off the other slider. */
  aimedBy: Side | null;
  /** The rival's signature that is acting on the puck, and how it bends the puck's path. */
  signature: Signature | null;
  bend: number;
  /** The x at which the puck last passed a side's guard line, on its way in. */
  passedAt: number;
  ticksSinceHit: number;
  ticksInHalf: number;
  /** Where the puck last made headway from, and how long ago. */
  anchor: Point;
  ticksAtAnchor: number;
}

export const NEW_RALLY: Rally = {
  hits: 0,
  lastStriker: null,
  lastTouch: null,
  aimedBy: null,
  signature: null,
  bend: 0,
  passedAt: CENTRE.x,
  ticksSinceHit: 0,
  ticksInHalf: 0,
  anchor: CENTRE,
  ticksAtAnchor: 0,
};
