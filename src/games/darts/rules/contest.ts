import type { Dice } from "../../../engine/dice";
import type { Point } from "../../../engine/numbers";
import type { Circle } from "./board";
import type { Setup } from "./setup";
import type { Hand } from "./sway";

export interface Throw extends Point {
  /** Counted from 1. */
  player: number;
  /** As it was when hit. */
  hit: Circle | null;
  points: number;
}

/** `grain` is the size of a half block, for the rules in which a dart lands on the middle of one. */
export interface Aim extends Point {
  grain: number;
}

export interface Contest {
  setup: Setup;
  /** The indexes of the circles that each dart turned gray. */
  spoiled: number[][];
  throws: Throw[];
  aim: Aim;
  hand: Hand;
  /** How much longer the last dart is shown landing. */
  landingTicks: number;
  dice: Dice;
}

/** What a hand can do, whoever's it is. */
export type Move = ({ type: "aim" } & Aim) | { type: "throw" } | { type: "breathe" };

export type Command =
  | Move
  | { type: "computer"; move: Move }
  | ({ type: "throw at" } & Point)
  /** Ends a pause. */
  | { type: "look up" }
  | { type: "undo" };
