// What can be bought for a ship, and what that is worth.
import { sum } from "../../../engine/numbers";
import type { Fitting } from "./cards/tales";
import { STARTING_HOLD } from "./setup";

export const UPGRADE = { units: 5, price: 5000 } as const;
/** The fittings that a ship has room for. */
export const BERTHS = 3;
export const PRICES: Record<Fitting, number> = {
  sails: 6000,
  guards: 4000,
  lookout: 1200,
  navigator: 2500,
  agent: 3000,
  cabin: 2000,
};
/** The contracts that it can carry at once, without a cabin. */
export const MOST_CONTRACTS = 3;
/** Of its price, for whatever is sold back. */
export const RESALE = 0.5;

export interface Ship {
  fittings: readonly Fitting[];
  capacity: number;
}

export const has = ({ fittings }: Ship, fitting: Fitting): boolean => fittings.includes(fitting);

export const resaleOf = (fitting: Fitting): number => RESALE * PRICES[fitting];

export const spentOn = ({ fittings, capacity }: Ship): number =>
  sum(fittings.map((fitting) => PRICES[fitting])) +
  ((capacity - STARTING_HOLD) / UPGRADE.units) * UPGRADE.price;
