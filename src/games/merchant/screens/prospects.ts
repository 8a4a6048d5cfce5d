import { itemAt, sum } from "../../../engine/numbers";
import { accent, asManyAsFit, dim } from "../../../ui/render/text";
import { dayAt } from "../rules/calendar";
import { guessedQuotes } from "../rules/port/guesses";
import { depthOf } from "../rules/port/market";
import { rigOf } from "../rules/port/shipyard";
import { plotSafely } from "../rules/sea/course";
import { daysToSail, wayBetween } from "../rules/sea/ways";
import { cargoCost, ownUnits, type Voyage } from "../rules/voyage";
import { seasonDay } from "../rules/world";

// Where a cargo might be sold, by what is known aboard.

/** Keeps the nearest port from looking best for a trifle. */
const DAYS_ADDED = 3;

interface Prospect {
  port: number;
  days: number;
  /** For a unit, or for the whole cargo. */
  fetches: number;
}

/** At sea, from where the ship is, in whole days. */
export function daysTo(voyage: Voyage, port: number): number {
  const { ship, setup, ticks } = voyage;
  const turns =
    voyage.port === null
      ? plotSafely(setup, ship, { port })?.turns
      : wayBetween(setup.world, voyage.port, port);
  return Math.max(
    1,
    Math.round(daysToSail(ship, turns ?? [], seasonDay(setup.world, dayAt(ticks)), rigOf(voyage))),
  );
}

const byGainADay = (prospects: Prospect[], cost: number): Prospect[] => {
  const rateOf = ({ fetches, days }: Prospect): number => (fetches - cost) / (days + DAYS_ADDED);
  return prospects.sort((a, b) => rateOf(b) - rateOf(a));
};

/** The other ports that want a good from this one, the best first. */
function buyersOf(voyage: Voyage, from: number, good: number): Prospect[] {
  const quotes = guessedQuotes(voyage).map((port) => itemAt(port, good));
  const { units, cost } = itemAt(voyage.cargo, good);
  const buyers = voyage.setup.world.ports.flatMap(({ wants }, port) =>
    port !== from && wants.includes(good)
      ? [{ port, days: daysTo(voyage, port), fetches: itemAt(quotes, port).sell }]
      : [],
  );
  // A good that is dear here is not bought here, and its buyers are still worth ranking.
  const usual = itemAt(voyage.setup.world.goods, good).price;
  return byGainADay(buyers, units > 0 ? cost / units : Math.min(usual, itemAt(quotes, from).buy));
}

/** By port: what all of your own cargo should fetch, with the price falling at each unit. */
export function proceedsByPort(voyage: Voyage): number[] {
  const { setup, cargo, market } = voyage;
  return guessedQuotes(voyage).map((quotes) => {
    const fetched = cargo.map(
      ({ units }, good) =>
        (units * itemAt(quotes, good).sell) / (1 + units / 2 / depthOf(setup.world, market, good)),
    );
    return 10 * Math.round(sum(fetched) / 10);
  });
}

/** Of the ports that are still to be sailed to. Undefined with no cargo. */
export function bestSale(voyage: Voyage): Prospect | undefined {
  if (ownUnits(voyage) === 0) return undefined;
  const sales = proceedsByPort(voyage).flatMap((fetches, port) =>
    port === voyage.port || itemAt(voyage.setup.world.ports, port).isClosed
      ? []
      : [{ port, fetches, days: daysTo(voyage, port) }],
  );
  return byGainADay(sales, cargoCost(voyage))[0];
}

/** Such as "spices: wanted in Calicut ~350, 4d · Aden ~340, 21d", with as many as fit. */
export function buyersLine(voyage: Voyage, from: number, good: number, width: number): string {
  const { goods, ports } = voyage.setup.world;
  const name = accent(itemAt(goods, good).name);
  const [first, ...others] = buyersOf(voyage, from, good).map(
    ({ port, fetches, days }) => `${itemAt(ports, port).name} ${dim(`~${fetches},`)} ${days}d`,
  );
  return first
    ? asManyAsFit([`${name}${dim(": wanted in")} ${first}`, ...others], dim(" · "), width)
    : `${name}${dim(": no other port wants it")}`;
}
