import { clamp } from "../../../../engine/numbers";

/** The units of running that take all of a player's breath, and the share of that breath that a tick gives back. */
const EXHAUSTING_UNITS = 30;
const RECOVERY = 0.0045;

/** From 0, fresh, to 1. */
export function fatigueAfter(fatigue: number, unitsRun: number, ticks: number): number {
  return clamp(fatigue + Math.abs(unitsRun) / EXHAUSTING_UNITS - ticks * RECOVERY, 0, 1);
}
