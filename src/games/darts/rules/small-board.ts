// A board small enough to try every way of playing it. A set of its circles is the bits of one number.
import { itemAt } from "../../../engine/numbers";
import { overlap, POINTS, type Circle } from "./board";

const MAX_SMALL_BOARD = 30;

export interface Choice {
  index: number;
  bit: number;
  points: number;
  radius: number;
  /** The circles that a hit on it turns gray, itself included. */
  spoils: number;
}

/** The circles that score, the most points first. */
export type Choices = readonly Choice[];

export const EVERY_CIRCLE = (1 << MAX_SMALL_BOARD) - 1;

export const bitsOf = (indexes: readonly number[]): number =>
  indexes.reduce((bits, index) => bits | (1 << index), 0);

/** By circle, those that it overlaps. No colour changes them. */
export function overlapsOf(circles: readonly Circle[]): number[] {
  if (circles.length > MAX_SMALL_BOARD)
    throw new RangeError(`${circles.length} circles are not a small board`);
  return circles.map((circle) =>
    circles.reduce((bits, other, index) => (overlap(circle, other) ? bits | (1 << index) : bits), 0),
  );
}

export function choicesOn(circles: readonly Circle[], overlaps = overlapsOf(circles)): Choices {
  return circles
    .map(({ color, radius }, index) => ({
      index,
      bit: 1 << index,
      points: POINTS[color],
      radius,
      spoils: itemAt(overlaps, index),
    }))
    .filter(({ points }) => points > 0)
    .sort((a, b) => b.points - a.points);
}

export const among = (choices: Choices, circles: number): Choices =>
  choices.filter(({ bit }) => bit & circles);

export const after = (choices: Choices, hit: Choice): Choices => among(choices, ~hit.spoils);
