import { itemAt, lowest } from "../../../../engine/numbers";
import { counted, grouped } from "../../../../engine/words";
import { dayAt } from "../calendar";
import type { Deal } from "../extras";
import { restock } from "../guild/warehouses";
import { seaDistance } from "../sea/survey";
import { has } from "../ship";
import { ownUnits, say, unitsAboard, type Voyage } from "../voyage";
import { COMMISSION, pressed, quoteOf, type Quote } from "./market";

const quoteFor = (voyage: Voyage, port: number, good: number): Quote =>
  quoteOf(
    voyage.setup.world,
    voyage.market,
    port,
    good,
    COMMISSION[has(voyage, "agent") ? "agent" : "broker"],
  );

/** The prices that the player is offered in a port. */
export function offerOf(voyage: Voyage, port: number, good: number): Quote {
  const { buy, sell } = quoteFor(voyage, port, good);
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
  // What was bought on the same quay brings nothing into the port.
  if (dealings.lowestPaid === null) restock(voyage, "you", port, good, units);
  noteDeal(voyage, { good, units, profit, port, day: dayAt(voyage.ticks) });
  const result = `a ${profit < 0 ? "loss" : "profit"} of ${grouped(Math.abs(profit))}`;
  say(voyage, `Sold ${counted(units, "unit")} of ${name} for ${grouped(got)}: ${result}.`);
}

/** Units that are sold one by one, in one port on one day, are one deal. */
function noteDeal(voyage: Voyage, sale: Deal): void {
  const { lastDeal: last, bestDeal } = voyage;
  const isSame = last?.good === sale.good && last.port === sale.port && last.day === sale.day;
  const deal = isSame ? { ...sale, units: last.units + sale.units, profit: last.profit + sale.profit } : sale;
  if (!isSame) voyage.worstDeal = worstDealOf(voyage);
  voyage.lastDeal = deal;
  if (deal.profit > (bestDeal?.profit ?? 0)) voyage.bestDeal = deal;
}

export const worstDealOf = ({ worstDeal, lastDeal }: Voyage): Deal | null =>
  lowest([worstDeal, lastDeal], (deal) => deal?.profit ?? Infinity) ?? null;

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
function unload(voyage: Voyage, good: number, units: number): number {
  const lot = itemAt(voyage.cargo, good);
  const cost = Math.round((lot.cost * units) / lot.units);
  voyage.cargo = voyage.cargo.with(good, { units: lot.units - units, cost: lot.cost - cost });
  return cost;
}

/** Takes a share of each of your own cargoes, rounded up, and returns the units. */
export function loseCargo(voyage: Voyage, share: number): number {
  const before = ownUnits(voyage);
  voyage.cargo.forEach(({ units }, good) => {
    if (units > 0) unload(voyage, good, Math.ceil(units * share));
  });
  return before - ownUnits(voyage);
}

/** Writes today's prices in the ledger, for every port within so many squares by sea. */
export function learnPrices(voyage: Voyage, range: number): void {
  const { world } = voyage.setup;
  voyage.ledger = voyage.ledger.map((page, port) =>
    port === voyage.port || seaDistance(world.chart, voyage.ship, itemAt(world.ports, port)) > range
      ? page
      : { day: dayAt(voyage.ticks), quotes: world.goods.map((_, good) => quoteFor(voyage, port, good)) },
  );
}
