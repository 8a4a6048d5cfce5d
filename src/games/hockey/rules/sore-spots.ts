// Where each side was last beaten. A computer player that learns guards those places, and so leaves others open.
import type { Point } from "../../../engine/numbers";
import { creaseOf } from "./crease";
import type { Ice } from "./physics/ice";
import { forwardOf, halfAt, TOUCHING } from "./physics/rink";
import { homeOf } from "./physics/slider";
import { RULES } from "./rule-sets";
import { opponentOf, type Setup, type Side } from "./setup";

/** So a shot that has been learnt works again only after this many goals from others. */
export const SORE_SPOTS_KEPT = 3;

/** Where a puck would meet a slider that is at home. A sore spot is a place along it. */
export const guardLineOf = (side: Side, setup: Setup): number =>
  homeOf(side, creaseOf(setup)).y + forwardOf(side) * TOUCHING;

/** After each tick of play. */
export function notePassing({ puck, rally, setup }: Ice, was: Point): void {
  const side = halfAt(puck.y);
  const isPast = ({ y }: Point): boolean => (y - guardLineOf(side, setup)) * forwardOf(side) < 0;
  if (isPast(puck) && !isPast(was)) rally.passedAt = puck.x;
}

/** For a puck that has just gone into `side`'s goal. The latest comes last. */
export function noteSoreSpot(ice: Ice, side: Side): void {
  const { rally, setup, soreSpots } = ice;
  if (!RULES[setup.rules].keepsSoreSpots) return;
  const spot = { x: rally.passedAt, wasAimed: rally.aimedBy === opponentOf(side) };
  ice.soreSpots = { ...soreSpots, [side]: [...soreSpots[side], spot].slice(-SORE_SPOTS_KEPT) };
}
