import type { Dice } from "../../../engine/dice";
import { storable, type Point } from "../../../engine/numbers";
import type { Circle } from "./board";
import { RULES } from "./rule-sets";
import { goalOf, isDuel, OPPONENT, type Setup } from "./setup";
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
  /** Both are of this leg alone. */
  throws: Throw[];
  /** Once a duel is in its second. */
  firstLeg?: Throw[];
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
  | { type: "computer" | "guest"; move: Move }
  | ({ type: "throw at" } & Point)
  /** Ends a pause. */
  | { type: "look up" }
  | { type: "undo" };

/** How long the booth shows a dart landing and its neighbours turning gray. */
export const LANDING_TICKS = 48;

/** The same for the last dart of a first leg, before the board gets its colours back. */
export const CHANGE_OF_LEGS_TICKS = 150;

export type Progress = Pick<Contest, "setup" | "throws" | "firstLeg">;

export const isLegOver = ({ setup, throws }: Progress): boolean =>
  throws.length >= setup.players * setup.darts;

export const isBetweenLegs = (progress: Progress): boolean =>
  isLegOver(progress) && isDuel(progress.setup) && !progress.firstLeg;

export const outOfDarts = (progress: Progress): boolean => isLegOver(progress) && !isBetweenLegs(progress);

export const allThrowsOf = ({ firstLeg = [], throws }: Progress): Throw[] => [...firstLeg, ...throws];

/** Counted from 1. */
export const throwerOf = ({ setup, throws, firstLeg }: Progress): number =>
  ((throws.length + setup.first - (firstLeg ? 0 : 1)) % setup.players) + 1;

const isOpponentsTurn = (progress: Progress): boolean =>
  throwerOf(progress) === OPPONENT && !isLegOver(progress);

export const isComputersTurn = (progress: Progress): boolean =>
  progress.setup.computer !== null && isOpponentsTurn(progress);

/** In a puzzle that answers back. The rules throw that dart themselves. */
export const isReplyDue = (progress: Progress): boolean =>
  goalOf(progress.setup).type === "win" && isOpponentsTurn(progress);

/** Who may move the hand. */
export function holderOf(progress: Progress): "host" | "guest" | "computer" {
  if (isComputersTurn(progress)) return "computer";
  return progress.setup.seatNames && isOpponentsTurn(progress) ? "guest" : "host";
}

/** The darts that stay when the last is taken back. A reply goes with the dart that it answered. */
export function dartsBeforeLast({ throws }: Progress): number {
  return Math.max(
    0,
    throws.findLastIndex(({ player }) => player !== OPPONENT),
  );
}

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
