import { grouped } from "../../../../engine/words";
import { dayAt } from "../calendar";
import type { Fitting } from "../cards/tales";
import { effectsOf } from "../dealing/twists";
import { optionsOf } from "../rule-sets";
import type { Rig } from "../sea/monsoon";
import { BERTHS, has, MOST_CONTRACTS, PRICES, resaleOf, type Ship, UPGRADE } from "../ship";
import { say, type Voyage } from "../voyage";

export const SAILS_SPEED = 1.2;
export const NAVIGATOR_HEADWIND = 0.2;
/** In squares. */
export const LOOKOUT_RANGE = 14;
export const AGENT_RANGE = 40;

export const rigFor = (ship: Ship, pace = 1): Rig => ({
  speed: (has(ship, "sails") ? SAILS_SPEED : 1) * pace,
  headwind: has(ship, "navigator") ? NAVIGATOR_HEADWIND : 1,
});

export function rigOf(voyage: Voyage): Rig {
  const { pace, ticks } = voyage;
  return rigFor(voyage, pace && dayAt(ticks) <= pace.lastDay ? pace.factor : 1);
}

const SHUT = "The shipwrights are away, all this season.";

export function upgrade(voyage: Voyage): void {
  if (effectsOf(voyage.twists).closesShipyard) return say(voyage, SHUT, true);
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
  if (effectsOf(voyage.twists).closesShipyard) return say(voyage, SHUT, true);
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
  if (fitting === "cabin" && isCabinInUse(voyage))
    return say(voyage, "The cabin is spoken for, until your contracts are kept.", true);
  sellBack(voyage, fitting);
}

export function isCabinInUse({ setup, contracts }: Voyage): boolean {
  const isUsed = contracts.length > MOST_CONTRACTS || contracts.some(({ kind }) => kind === "passenger");
  return isUsed && optionsOf(setup).fairContracts;
}

export function sellBack(voyage: Voyage, fitting: Fitting): void {
  voyage.money += resaleOf(fitting);
  voyage.fittings = voyage.fittings.filter((each) => each !== fitting);
  say(voyage, `You part with your ${fitting}, for ${grouped(resaleOf(fitting))}.`);
}
