// Where each side was last beaten. A computer player that learns guards those places, and so leaves others open.
import { Forecast } from "./forecast";
import type { Ice } from "./physics/ice";
import { forwardOf, TOUCHING } from "./physics/rink";
import { surfaceOf } from "./physics/surface";
import { RULES } from "./rule-sets";
import { opponentOf, type Side } from "./setup";

/** So a shot that has been learnt works again only after this many goals from others. */
export const SORE_SPOTS_KEPT = 3;

/** For a puck that has just gone into `side`'s goal. The latest comes last. */
export function noteSoreSpot(ice: Ice, side: Side): void {
  const { puck, rally, sliders, setup } = ice;
  if (!RULES[setup.rules].keepsSoreSpots) return;
  const forward = forwardOf(side);
  const backward = new Forecast({ ...puck, vx: -puck.vx, vy: -puck.vy }, surfaceOf(ice));
  const { x } = backward.crossing(sliders[side].y + forward * TOUCHING, forward) ?? puck;
  const spots = [...ice.soreSpots[side], { x, wasAimed: rally.aimedBy === opponentOf(side) }];
  ice.soreSpots = { ...ice.soreSpots, [side]: spots.slice(-SORE_SPOTS_KEPT) };
}
