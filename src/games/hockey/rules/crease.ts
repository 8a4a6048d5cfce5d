import { clamp } from "../../../engine/numbers";
import { RULES } from "./rule-sets";
import type { Setup } from "./setup";

/** A goal this much wider than the slider needs no crease. */
const OPEN_MARGIN = 16;
const DEEPEST = 7;

/** How far from its goal line a slider must stay. The narrower the goal, the more room a bank shot needs. */
export function creaseOf({ rules, slider, goalWidth, daily }: Setup): number {
  return RULES[rules].crease && !daily ? clamp((slider + OPEN_MARGIN - goalWidth) / 2, 0, DEEPEST) : 0;
}
