import type { Dice } from "../../../engine/dice";
import { storable, type Point } from "../../../engine/numbers";
import type { Circle } from "./board";
import { RULES } from "./rule-sets";
import { COMPUTER_PLAYER, type Setup } from "./setup";
import { offsetOf, type Hand } from "./sway";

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
