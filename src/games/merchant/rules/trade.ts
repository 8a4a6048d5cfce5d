import { itemAt } from "../../../engine/numbers";
import { counted, grouped } from "../../../engine/words";
import { dayAt } from "./calendar";
import { pressed, quoteOf, type Quote } from "./market";
import { say, unitsAboard, type Voyage } from "./voyage";

export const UPGRADE = { units: 5, price: 5000 } as const;

/** The prices that the player is offered in a port. */
export function offerOf(voyage: Voyage, port: number, good: number): Quote {
  const { buy, sell } = quoteOf(voyage.setup.world, voyage.market, port, good);
  const { lowestPaid, highestGot } = itemAt(voyage.dealings, good);
  return { buy: Math.max(buy, (highestGot ?? 0) + 1), sell: Math.min(sell, (lowestPaid ?? Infinity) - 1) };
}

/** Writes today's prices in the ledger, and hears the news. */
export function takeStock(voyage: Voyage, port: number): void {
  const { market, setup, ticks } = voyage;
  const quotes = setup.world.goods.map((_, good) => offerOf(voyage, port, good));
  voyage.ledger = voyage.ledger.with(port, { day: dayAt(ticks), quotes });
  voyage.market = { ...market, news: market.news.map((item) => ({ ...item, heard: true })) };
}

/** Buys one unit at a time, up to `limit`, while money and room last. */
export function buy(voyage: Voyage, port: number, good: number, limit: number): void {
  const { name } = itemAt(voyage.setup.world.goods, good);
  const first = offerOf(voyage, port, good).buy;
  const room = voyage.capacity - unitsAboard(voyage);
  if (room === 0) return say(voyage, "No room: the hold is full.", true);
  if (first > voyage.money) return say(voyage, `No money for ${name}: it costs ${grouped(first)}.`, true);

  let [units, paid] = [0, 0];
  for (
    let price = first;
    units < Math.min(limit, room) && price <= voyage.money;
    price = offerOf(voyage, port, good).buy
  ) {
    voyage.money -= price;
    voyage.market = pressed(voyage.market, port, good, 1);
    units++;
    paid += price;
  }
  const lot = itemAt(voyage.cargo, good);
  const dealings = itemAt(voyage.dealings, good);
  voyage.cargo = voyage.cargo.with(good, { units: lot.units + units, cost: lot.cost + paid });
  voyage.dealings = voyage.dealings.with(good, {
    ...dealings,
    lowestPaid: Math.min(first, dealings.lowestPaid ?? first),
  });
  say(voyage, `Bought ${counted(units, "unit")} of ${name} for ${grouped(paid)}.`);
}

export function sell(voyage: Voyage, port: number, good: number, limit: number): void {
  const { name } = itemAt(voyage.setup.world.goods, good);
  const units = Math.min(limit, itemAt(voyage.cargo, good).units);
  if (units === 0) return say(voyage, `Nothing to sell: you have no ${name}.`, true);

  const dealings = itemAt(voyage.dealings, good);
  const highestGot = Math.max(offerOf(voyage, port, good).sell, dealings.highestGot ?? 0);
  const got = proceedsOf(voyage, port, good, units);
  const profit = got - unload(voyage, good, units);
  voyage.money += got;
  voyage.market = pressed(voyage.market, port, good, -units);
  voyage.dealings = voyage.dealings.with(good, { ...dealings, highestGot });
  const result = `a ${profit < 0 ? "loss" : "profit"} of ${grouped(Math.abs(profit))}`;
  say(voyage, `Sold ${counted(units, "unit")} of ${name} for ${grouped(got)}: ${result}.`);
}

/** What so many units would fetch, with the price falling as they are sold. */
export function proceedsOf(voyage: Voyage, port: number, good: number, units: number): number {
  const selling = { ...voyage };
  let total = 0;
  for (let sold = 0; sold < units; sold++) {
    total += offerOf(selling, port, good).sell;
    selling.market = pressed(voyage.market, port, good, -(sold + 1));
  }
  return total;
}

/** Takes units out of the hold, and returns their share of the lot's cost. */
export function unload(voyage: Voyage, good: number, units: number): number {
  const lot = itemAt(voyage.cargo, good);
  const cost = Math.round((lot.cost * units) / lot.units);
  voyage.cargo = voyage.cargo.with(good, { units: lot.units - units, cost: lot.cost - cost });
  return cost;
}

export function upgrade(voyage: Voyage): void {
  if (voyage.money < UPGRADE.price) {
    return say(
      voyage,
      `No money for more hold: ${UPGRADE.units} units cost ${grouped(UPGRADE.price)}.`,
      true,
    );
  }
  voyage.money -= UPGRADE.price;
  voyage.capacity += UPGRADE.units;
  say(voyage, `The shipwrights have been aboard: the hold now takes ${voyage.capacity}.`);
}
