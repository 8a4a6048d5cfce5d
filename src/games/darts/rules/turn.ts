import { storable, type Point } from "../../../engine/numbers";
import type { Contest } from "./contest";
import { RULES } from "./rule-sets";
import { COMPUTER_PLAYER } from "./setup";
import { offsetOf } from "./sway";

/** How long the booth shows a dart landing and its neighbours turning gray. */
export const LANDING_TICKS = 48;

type Progress = Pick<Contest, "setup" | "throws">;

export const outOfDarts = ({ setup, throws }: Progress): boolean =>
  throws.length >= setup.players * setup.darts;

/** Counted from 1. */
export const throwerOf = ({ setup, throws }: Progress): number =>
  ((throws.length + setup.first - 1) % setup.players) + 1;

export const isComputersTurn = (progress: Progress): boolean =>
  progress.setup.computer !== null && throwerOf(progress) === COMPUTER_PLAYER && !outOfDarts(progress);

/** Counted from 1. */
export const roundOf = ({ setup, throws }: Progress): number => Math.floor(throws.length / setup.players) + 1;

/** Where a dart that was thrown now would land. */
export function sightOf({ aim, hand, setup }: Contest): Point {
  const offset = offsetOf(hand);
  const snap = (value: number): number => {
    const pixels = Math.round(value / aim.grain);
    return storable(RULES[setup.rules].snapsToBlocks && Number.isFinite(pixels) ? pixels * aim.grain : value);
  };
  return { x: snap(aim.x + offset.x), y: snap(aim.y + offset.y) };
}
