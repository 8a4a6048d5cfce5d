/** Seeded randomness. It is plain data so that it can be part of a state; rolling changes it in place. */
export interface Dice {
  state: number;
}

export const MAX_SEED = 0xffff_ffff;
const GOLDEN_STEP = 0x9e37_79b9;

/** One seed gives unrelated dice for each `stream`. */
export function makeDice(seed: number, stream = 0): Dice {
  return { state: scramble(scramble(seed) + stream) };
}

/** At least 0 and less than 1. */
export function fraction(dice: Dice): number {
  dice.state = (dice.state + GOLDEN_STEP) >>> 0;
  return scramble(dice.state) / (MAX_SEED + 1);
}

export function between(dice: Dice, low: number, high: number): number {
  return low + (high - low) * fraction(dice);
}

/** Both ends included. */
export function wholeBetween(dice: Dice, low: number, high: number): number {
  return Math.floor(between(dice, low, high + 1));
}

export function chance(dice: Dice, probability: number): boolean {
  return fraction(dice) < probability;
}

export function pick<Item>(dice: Dice, items: readonly Item[]): Item {
  const item = items[wholeBetween(dice, 0, items.length - 1)];
  if (item === undefined) throw new RangeError("nothing to pick from");
  return item;
}

/** Roughly normal, with mean 0 and standard deviation 1. */
export function bell(dice: Dice): number {
  return 2 * (fraction(dice) + fraction(dice) + fraction(dice)) - 3;
}

/** The multipliers are those of MurmurHash3's finaliser. */
function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85eb_ca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2_ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}
