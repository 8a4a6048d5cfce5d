import type { Point } from "../../../engine/numbers";
import { CENTRE } from "./physics/rink";
import type { Side } from "./setup";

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
  ticksSinceHit: 0,
  ticksInHalf: 0,
  anchor: CENTRE,
  ticksAtAnchor: 0,
};
