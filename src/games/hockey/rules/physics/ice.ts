import type { Dice } from "../../../../engine/dice";
import { creaseOf } from "../crease";
import type { Rally } from "../rally";
import type { BySide, Side } from "../setup";
import { signatureOf } from "../signatures/signature";
import { BUMPER_LANE } from "../signatures/tables";
import { obstaclesOf, type Course } from "./obstacles";
import type { Puck } from "./puck";
import type { Pen, Slider } from "./slider";

/** The puck lies still, and is one side's to strike. */
export interface Possession {
  side: Side;
  /** Until it sets off by itself. */
  ticksLeft: number;
  isServe: boolean;
}

/** Where a goal passed the slider that let it in. */
export interface SoreSpot {
  x: number;
  wasAimed: boolean;
}

/** Whether each shot so far went in. */
export type ShootOut = BySide<boolean[]>;

/** The part of a match that moves. */
export interface Ice extends Course {
  puck: Puck;
  sliders: BySide<Slider>;
  dice: Dice;
  rally: Rally;
  possession: Possession | null;
  /** In this round. */
  score: BySide<number>;
  soreSpots: BySide<SoreSpot[]>;
  shootOut: ShootOut | null;
}

export function penOf(ice: Ice, side: Side): Pen {
  const { setup } = ice;
  const lane = signatureOf(setup) === "bumpers" ? BUMPER_LANE : 0;
  return { side, size: setup.slider, crease: creaseOf(setup), lane, obstacles: obstaclesOf(ice) };
}
