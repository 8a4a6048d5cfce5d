import type { Point } from "../../../engine/numbers";
import { CENTRE } from "./rink";
import type { Side } from "./setup";

/** The play since the last serve. */
export interface Rally {
  hits: number;
  lastStriker: Side | null;
  ticksSinceHit: number;
  ticksInHalf: number;
  /** Where the puck last made headway from, and how long ago. */
  anchor: Point;
  ticksAtAnchor: number;
}

export const NEW_RALLY: Rally = {
  hits: 0,
  lastStriker: null,
  ticksSinceHit: 0,
  ticksInHalf: 0,
  anchor: CENTRE,
  ticksAtAnchor: 0,
};
