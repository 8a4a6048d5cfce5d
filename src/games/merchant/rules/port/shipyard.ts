import { sum } from "../../../../engine/numbers";
import { grouped } from "../../../../engine/words";
import { dayAt } from "../calendar";
import type { Fitting } from "../cards/tales";
import type { Rig } from "../sea/monsoon";
import { STARTING_HOLD } from "../setup";
import { say, type Voyage } from "../voyage";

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
export const SAILS_SPEED = 1.2;
export const NAVIGATOR_HEADWIND = 0.2;
/** In squares. */
export const LOOKOUT_RANGE = 14;
export const AGENT_RANGE = 40;

export const has = ({ fittings }: Voyage, fitting: Fitting): boolean => fittings.includes(fitting);

export const resaleOf = (fitting: Fitting): number => PRICES[fitting] / 2;

/** What has been spent on the ship. It is no part of the fortune, but the moneylender counts it. */
export const shipValueOf = ({ fittings, capacity }: Voyage): number =>
  sum(fittings.map((fitting) => PRICES[fitting])) +
  ((capacity - STARTING_HOLD) / UPGRADE.units) * UPGRADE.price;

export function rigOf(voyage: Voyage): Rig {
  const { pace, ticks } = voyage;
  const factor = pace && dayAt(ticks) <= pace.lastDay ? pace.factor : 1;
  return {
    speed: (has(voyage, "sails") ? SAILS_SPEED : 1) * factor,
    headwind: has(voyage, "navigator") ? NAVIGATOR_HEADWIND : 1,
  };
}

export function upgrade(voyage: Voyage): void {
  if (voyage.money < UPGRADE.price)
    return say(
      voyage,
      `No money for more hold: ${UPGRADE.units} units cost ${grouped(UPGRADE.price)}.`,
      true,
    );
  voyage.money -= UPGRADE.price;
  voyage.capacity += UPGRADE.units;
  say(voyage, `The shipwrights have been aboard: the hold now takes ${voyage.capacity}.`);
}

export function fit(voyage: Voyage, fitting: Fitting): void {
  if (has(voyage, fitting)) return;
  if (voyage.fittings.length >= BERTHS)
    return say(voyage, `A ship has room for ${BERTHS} fittings. Part with one first.`, true);
  if (voyage.money < PRICES[fitting])
    return say(voyage, `No money for that: it costs ${grouped(PRICES[fitting])}.`, true);
  voyage.money -= PRICES[fitting];
  voyage.fittings = [...voyage.fittings, fitting];
  say(voyage, `You pay ${grouped(PRICES[fitting])} for the ${fitting}.`);
}

export function unfit(voyage: Voyage, fitting: Fitting): void {
  if (!has(voyage, fitting)) return;
  voyage.money += resaleOf(fitting);
  voyage.fittings = voyage.fittings.filter((each) => each !== fitting);
  say(voyage, `You part with your ${fitting}, for ${grouped(resaleOf(fitting))}.`);
}
