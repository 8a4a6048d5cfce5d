import { clamp } from "../../../engine/numbers";
import type { Ice } from "./physics/ice";
import { RULES } from "./rule-sets";

const COOL_HITS = 4;
/** At this heat the puck is too hot to cushion, so nobody can hold up the end of a rally. */
export const MAX_HEAT = 10;
export const FASTER_EACH_HEAT = 0.07;

export function heatOf({ setup, rally }: Ice): number {
  return RULES[setup.rules].heatsUp ? clamp(rally.hits - COOL_HITS, 0, MAX_HEAT) : 0;
}
