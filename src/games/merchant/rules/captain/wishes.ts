// What a computer's captain buys for the ship, and when.
import type { Fitting } from "../cards/tales";
import { STARTING_HOLD } from "../setup";
import { BERTHS, has, PRICES, type Ship, UPGRADE } from "../ship";

export type Wish = Fitting | "hold";

/** What it takes to fill a unit of hold with something worth carrying. */
const STOCK_A_UNIT = 200;
/** The days that a purchase needs to earn its keep. Each addition to the hold earns less than the last. */
const PAYBACK = { daysADinar: 1 / 50, firstHold: 60, laterHold: 20 };

export const holds = (count: number): Wish[] => Array<Wish>(count).fill("hold");
export const priceOf = (wish: Wish): number => (wish === "hold" ? UPGRADE.price : PRICES[wish]);
export const workingCapital = ({ capacity }: Ship): number => STOCK_A_UNIT * capacity;

/** The first wish that is not met and has time to pay, if the funds leave enough to trade with. */
export function nextWish(
  ship: Ship,
  wishes: readonly Wish[],
  daysLeft: number,
  funds: number,
): Wish | undefined {
  const added = (ship.capacity - STARTING_HOLD) / UPGRADE.units;
  let holdsWished = 0;
  const next = wishes.find((wish) =>
    wish === "hold"
      ? ++holdsWished > added && daysLeft > PAYBACK.firstHold + PAYBACK.laterHold * added
      : !has(ship, wish) && ship.fittings.length < BERTHS && daysLeft > PAYBACK.daysADinar * PRICES[wish],
  );
  return next && funds >= priceOf(next) + workingCapital(ship) ? next : undefined;
}
