import { magnitude, type Point } from "../../../../engine/numbers";
import { monthOf } from "../calendar";

/** Squares a day with the wind abeam, and the share of it that is gained before the wind or lost against it. */
export const SHIP_SPEED = 1.5;
export const WIND_EFFECT = 0.4;

/** By where it blows from. */
export const WINDS = ["NE", "SW", "NW", "SE", "calm"] as const;
export type Wind = (typeof WINDS)[number];

const DIAGONAL = Math.SQRT1_2;
const BLOWS_TOWARD: Record<Wind, Point> = {
  NE: { x: -DIAGONAL, y: DIAGONAL },
  SW: { x: DIAGONAL, y: -DIAGONAL },
  NW: { x: DIAGONAL, y: DIAGONAL },
  SE: { x: -DIAGONAL, y: -DIAGONAL },
  calm: { x: 0, y: 0 },
};

export function windAt({ x, y }: Point, day: number): Wind {
  const month = monthOf(day);
  const isWithin = (first: number, last: number): boolean => month >= first && month <= last;
  const javaSea = x >= 63 && y >= 30;
  const southChinaSea = x >= 61 && y < 30;
  const eastAfricanCoast = x < 16 && y >= 20;
  if (javaSea) return isWithin(4, 9) ? "SE" : "NW";
  if (southChinaSea) return isWithin(4, 10) ? "SW" : "NE";
  if (eastAfricanCoast) return isWithin(4, 10) ? "SE" : "NE";
  // The Arabian Sea and the Bay of Bengal, where April lies between the monsoons.
  if (month === 4) return "calm";
  return isWithin(5, 9) ? "SW" : "NE";
}

/** What multiplies a ship's speed, and the part of it that a headwind takes. */
export interface Rig {
  speed: number;
  headwind: number;
}

export const PLAIN_RIG: Rig = { speed: 1, headwind: 1 };

/** Squares a day, for a ship that heads from one point toward another. */
export function speedToward(from: Point, to: Point, day: number, rig = PLAIN_RIG): number {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const wind = BLOWS_TOWARD[windAt(from, day)];
  const push = (WIND_EFFECT * (dx * wind.x + dy * wind.y)) / (magnitude(dx, dy) || 1);
  return SHIP_SPEED * (1 + (push < 0 ? push * rig.headwind : push)) * rig.speed;
}
