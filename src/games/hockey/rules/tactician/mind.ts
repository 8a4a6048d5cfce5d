import { makeDice, type Dice } from "../../../../engine/dice";
import type { Point } from "../../../../engine/numbers";
import type { Puck } from "../physics/puck";
import { CENTRE } from "../physics/rink";
import type { Side } from "../setup";

export const AIMS = ["moving", "steady"] as const;

/** What could be seen in one tick. */
export interface Sight {
  puck: Puck;
  opponent: Point;
  /** What the opponent does with a puck that they hold. */
  aim: (typeof AIMS)[number] | null;
}

export const STROKES = ["block", "drive", "cushion"] as const;

/** What was made of one incoming shot. It is decided once, because people stay wrong in the same way. */
export interface Reading {
  /** In units. */
  error: number;
  overlooksRebound: boolean;
  stroke: (typeof STROKES)[number];
  ticksEarly: number;
  /** Of the shot that it hopes to return. */
  slope: number;
}

/** What it will do with a puck that it holds. The times are the possession's ticks left. */
export interface Plan {
  /** Where its slider goes first, and where it strikes from. They differ in a feint. */
  shownX: number;
  strikeX: number;
  switchesAt: number;
  strikesAt: number;
}

export interface Tactician {
  side: Side;
  dice: Dice;
  /** The last few ticks, oldest first. Only the oldest is ever acted on. */
  sights: Sight[];
  reading: Reading | null;
  plan: Plan | null;
  /** The shots in a row that the opponent has watched from one place. */
  stillShots: number;
  opponentX: number;
  /** The ticks for which it will still punish a rush to the line. */
  grudge: number;
  fatigue: number;
  lastX: number;
  ticksToThought: number;
  target: Point | null;
}

export function startTactician(side: Side, seed: number): Tactician {
  return {
    side,
    dice: makeDice(seed, side === "top" ? 1 : 2),
    sights: [],
    reading: null,
    plan: null,
    stillShots: 0,
    opponentX: CENTRE.x,
    grudge: 0,
    fatigue: 0,
    lastX: CENTRE.x,
    ticksToThought: 0,
    target: null,
  };
}

/** Someone who has not moved for two shots gets the best that the player has, every time. */
export const facesStatue = ({ stillShots }: Tactician): boolean => stillShots >= 2;
