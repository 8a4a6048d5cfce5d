import { clamp } from "../../../engine/numbers";
import type { Ice } from "./physics/ice";
import { RULES } from "./rule-sets";

const COOL_HITS = 4;
/** At this heat the puck is too hot to cushion, so nobody can hold up the end of a rally. */
export const MAX_HEAT = 10;
export const FASTER_EACH_HEAT = 0.07;

/** Each pair of a shoot-out's shots is hotter than the last, so that it soon ends. */
const HEAT_EACH_PAIR = 2;

export function heatOf({ setup, rally, shootOut }: Ice): number {
  const heat = shootOut ? HEAT_EACH_PAIR * shootOut.top.length : rally.hits - COOL_HITS;
  return RULES[setup.rules].heatsUp ? clamp(heat, 0, MAX_HEAT) : 0;
}
