import { fraction, type Dice } from "../../../engine/dice";
import { itemAt, type Point } from "../../../engine/numbers";
import type { Circle } from "./board";

export const TICKS_PER_SECOND = 60;

/** The hand's reach, as a share of the board's median radius: more than a small circle, less than a big one. */
const REACH = 0.85;

/** A held breath steadies the hand for a moment, and then it pays for it. `sway` multiplies the reach. */
export const BREATH = {
  held: { ticks: 1.25 * TICKS_PER_SECOND, sway: 0.4 },
  gasping: { ticks: 3 * TICKS_PER_SECOND, sway: 1.9 },
} as const;
/** The share of the way to a new steadiness that each tick covers. */
const SETTLING = 0.07;

/** Two waves on each axis, whose periods in ticks share no beat, so the path can be read but never repeats. */
const WAVES = [
  { axis: "x", period: 109, share: 0.72 },
  { axis: "x", period: 47, share: 0.28 },
  { axis: "y", period: 83, share: 0.72 },
  { axis: "y", period: 59, share: 0.28 },
] as const;

export interface Hand {
  /** In board units. */
  reach: number;
  ticks: number;
  phases: number[];
  sway: number;
  breath: "easy" | keyof typeof BREATH;
  breathTicksLeft: number;
}

export function reachOn(circles: readonly Circle[]): number {
  const radii = circles.map(({ radius }) => radius).sort((a, b) => a - b);
  return REACH * itemAt(radii, Math.floor(radii.length / 2));
}

export function raiseHand(reach: number, dice: Dice): Hand {
  return {
    reach,
    ticks: 0,
    phases: WAVES.map(() => fraction(dice)),
    sway: 1,
    breath: "easy",
    breathTicksLeft: 0,
  };
}

/** The hand is somewhere else on its path, with the same breath left. */
export function movedOn(hand: Hand, dice: Dice): Hand {
  return { ...hand, phases: WAVES.map(() => fraction(dice)) };
}

export function holdBreath(hand: Hand): Hand {
  return hand.breath === "easy" ? { ...hand, breath: "held", breathTicksLeft: BREATH.held.ticks } : hand;
}

export function swayed(hand: Hand): Hand {
  const target = hand.breath === "easy" ? 1 : BREATH[hand.breath].sway;
  const next = { ...hand, ticks: hand.ticks + 1, sway: hand.sway + (target - hand.sway) * SETTLING };
  if (hand.breath === "easy") return next;
  if (hand.breathTicksLeft > 1) return { ...next, breathTicksLeft: hand.breathTicksLeft - 1 };
  if (hand.breath === "held") return { ...next, breath: "gasping", breathTicksLeft: BREATH.gasping.ticks };
  return { ...next, breath: "easy", breathTicksLeft: 0 };
}

/** How far the hand is from where it is aimed. */
export function offsetOf(hand: Hand): Point {
  const offset = { x: 0, y: 0 };
  WAVES.forEach(({ axis, period, share }, index) => {
    offset[axis] += hand.reach * hand.sway * share * wave(hand.ticks / period + itemAt(hand.phases, index));
  });
  return offset;
}

/** Two parabolas that look like a sine of period 1, and are the same on every machine. */
function wave(turns: number): number {
  const t = 2 * (turns - Math.floor(turns)) - 1;
  return 4 * t * (Math.abs(t) - 1);
}
