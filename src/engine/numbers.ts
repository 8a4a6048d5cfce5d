export interface Point {
  x: number;
  y: number;
}

/** Whole numbers, both ends included. */
export interface Range {
  min: number;
  max: number;
}

export const valuesIn = ({ min, max }: Range): number[] =>
  Array.from({ length: max - min + 1 }, (_, index) => min + index);

export function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

export function magnitude(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export function distance(a: Point, b: Point): number {
  return magnitude(a.x - b.x, a.y - b.y);
}

/** Adding 0 turns -0, which JSON cannot hold, into 0. */
export function storable(value: number): number {
  return value + 0;
}

/** The precision of a scene: numbers rounded to it are filmed as small differences. */
export function tenths(value: number): number {
  return storable(Math.round(value * 10) / 10);
}

export function pointInTenths({ x, y }: Point): Point {
  return { x: tenths(x), y: tenths(y) };
}

/** Goes steadily from 0 up to 1, down to -1 and back, once in each turn. */
export function backAndForth(turns: number): number {
  return 1 - Math.abs(((4 * turns + 1) % 4) - 2);
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** For an index that the caller knows to be in range. */
export function itemAt<Item>(items: readonly Item[], index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`no item ${index} among ${items.length}`);
  return item;
}

/** The item `steps` places on from `current`, going round at the ends. */
export function cycle<Item>(items: readonly Item[], current: Item, steps: number): Item {
  return itemAt(items, (items.indexOf(current) + steps + items.length) % items.length);
}

/** The first of the items with the lowest score. */
export function lowest<Item>(items: Iterable<Item>, score: (item: Item) => number): Item | undefined {
  let best: Item | undefined;
  let bestScore = Infinity;
  for (const item of items) {
    const itemScore = score(item);
    if (itemScore < bestScore) [best, bestScore] = [item, itemScore];
  }
  return best;
}
