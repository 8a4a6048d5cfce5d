import { clamp, sum } from "../../../../engine/numbers";

// The second year's contest for warehouses, and for the seat at the head of the merchants' guild.

export const SIDES = ["you", "adversary"] as const;
export type Side = (typeof SIDES)[number];
export const HOLDERS = [...SIDES, "both"] as const;
export type Holder = (typeof HOLDERS)[number];

export interface Warehouse {
  port: number;
  owner: Side;
  cost: number;
  /** The first day on which it stands empty. */
  emptyFrom: number;
}

export interface Contest {
  /** The rival who was richest when it began. */
  adversary: string;
  /** At most one in each port. */
  warehouses: Warehouse[];
  /** Null until the guild has chosen. */
  seat: Holder | null;
}

export const FIRST_DAY = 365;
/** The first, and how much more for each that is held already. */
export const WAREHOUSE_PRICE = { first: 20_000, step: 5000 };
/** Of its cost: what it counts for in a fortune, and what its owner gets on being bought out. */
export const WAREHOUSE_WORTH = 0.5;
/** For each day that it has stock. */
export const RENT = 100;
/** In days: what one is bought with, what a unit adds, and the most that it holds. */
export const STOCK = { first: 45, aUnit: 6, most: 90 };

export const warehouseIn = (contest: Contest | null, port: number): Warehouse | undefined =>
  contest?.warehouses.find((each) => each.port === port);

export const warehousesOf = (contest: Contest | null, side: Side): Warehouse[] =>
  contest?.warehouses.filter(({ owner }) => owner === side) ?? [];

export const stockOf = ({ emptyFrom }: Pick<Warehouse, "emptyFrom">, day: number): number =>
  Math.max(0, emptyFrom - day);

export const countStocked = (contest: Contest | null, side: Side, day: number): number =>
  warehousesOf(contest, side).filter((each) => stockOf(each, day) > 0).length;

export const estateOf = (contest: Contest | null, side: Side): number =>
  WAREHOUSE_WORTH * sum(warehousesOf(contest, side).map(({ cost }) => cost));

export const nextPrice = (contest: Contest, side: Side): number =>
  WAREHOUSE_PRICE.first + WAREHOUSE_PRICE.step * warehousesOf(contest, side).length;

/** One that the other side has let run empty can be bought from under them. */
export function isForSale(contest: Contest, port: number, buyer: Side, day: number): boolean {
  const held = warehouseIn(contest, port);
  return !held || (held.owner !== buyer && stockOf(held, day) === 0);
}

export function withBought(contest: Contest, port: number, owner: Side, day: number): Contest {
  const bought = { port, owner, cost: nextPrice(contest, owner), emptyFrom: day + STOCK.first };
  return { ...contest, warehouses: [...contest.warehouses.filter((each) => each.port !== port), bought] };
}

/** With so many more days of stock, or fewer, in each of `warehouses`. */
export function withStock(
  contest: Contest,
  warehouses: readonly Warehouse[],
  days: number,
  today: number,
): Contest {
  const stocked = (each: Warehouse): Warehouse => ({
    ...each,
    emptyFrom: today + clamp(stockOf(each, today) + days, 0, STOCK.most),
  });
  return {
    ...contest,
    warehouses: contest.warehouses.map((each) => (warehouses.includes(each) ? stocked(each) : each)),
  };
}
