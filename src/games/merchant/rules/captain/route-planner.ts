// Plans a merchant's next weeks, by a beam search over rounds of ports with one good aboard on each leg.
import { itemAt, lowest, sum } from "../../../../engine/numbers";
import type { Contract, Offer } from "../extras";
import { BREACHES } from "../port/contracts";
import { cargoesIn, depthOf, FATIGUE, NEWS_EFFECT, quoteOf, type Market } from "../port/market";
import type { Rig } from "../sea/monsoon";
import { daysBetween, squaresBetween } from "../sea/ways";
import type { World } from "../world";

const DAYS_AHEAD = 50;
/** The routes that are kept at each step. */
const BEAM = 6;
/** In squares. No contract is for further. */
const LONGEST_LEG = 48;
/** Allowed for a storm, on the way to a deadline. */
const SPARE_DAYS = 2;
/** Keeps a route of one short leg from looking better than it is. */
const DAYS_ADDED = 5;

export interface Trader {
  world: World;
  /** As it is known. */
  market: Market;
  port: number;
  day: number;
  lastDay: number;
  /** With what can be borrowed. */
  money: number;
  /** With the room that contracts take. */
  capacity: number;
  rig: Rig;
  contracts: readonly Contract[];
  offers: readonly Offer[];
  mostContracts: number;
  /** For one who keeps to some ports, however far apart. */
  ports?: readonly number[] | undefined;
  daysAhead?: number;
  /** The days that the weather will add to a first leg. */
  delayTo(port: number): number;
  /** What the first call at a port is worth beyond its trade, with so many units of what it wants. */
  worthOfCall(port: number, day: number, units: number): number;
}

interface Leg {
  from: number;
  to: number;
  good: number;
  units: number;
  profit: number;
}

interface Route {
  legs: Leg[];
  /** To be accepted before the first leg. */
  offers: Offer[];
  /** Where and when it ends. */
  port: number;
  day: number;
  money: number;
  /** Within the days that are planned for. */
  gain: number;
}

/** Undefined if there is nowhere to go in the time that is left. */
export const bestRoute = (trader: Trader): Route | undefined => new Planner(trader).search();

interface Price {
  buy: number;
  sell: number;
  depth: number;
  /** What news multiplies it by, until a day. */
  news: { factor: number; lastDay: number } | undefined;
}

class Planner {
  private readonly prices: Price[][];
  private readonly horizon: number;
  /** By `daysFrom`'s arguments. The routes in a beam often meet. */
  private readonly passages = new Map<number, number>();

  constructor(private readonly trader: Trader) {
    const { world, market, day, lastDay, contracts, daysAhead = DAYS_AHEAD } = trader;
    this.horizon = Math.min(lastDay, Math.max(day + daysAhead, ...contracts.map(({ dueDay }) => dueDay)));
    this.prices = world.ports.map((_, port) =>
      world.goods.map((_, good) => {
        const { buy, sell } = quoteOf(world, market, port, good);
        const item = market.news.find((each) => each.port === port && each.good === good);
        const news = item && { factor: NEWS_EFFECT[item.kind], lastDay: item.lastDay };
        return { buy, sell, depth: depthOf(world, market, good), news };
      }),
    );
  }

  search(): Route | undefined {
    const { port, day, money } = this.trader;
    const rateOf = (route: Route): number => route.gain / (route.day - day + DAYS_ADDED);
    const tried: Route[][] = [];
    for (let beam: Route[] = [{ legs: [], offers: [], port, day, money, gain: 0 }]; beam.length > 0;) {
      const longer = beam.flatMap((route) =>
        this.portsAfter(route.port).flatMap((to) => this.extended(route, to) ?? []),
      );
      tried.push(longer);
      beam = longer
        .filter((route) => route.day < this.horizon)
        .sort((a, b) => rateOf(b) - rateOf(a))
        .slice(0, BEAM);
    }
    return lowest(tried.flat(), ({ gain }) => -gain);
  }

  private portsAfter(from: number): number[] {
    const { world, ports } = this.trader;
    const open = (ports ?? [...world.ports.keys()]).filter(
      (to) => to !== from && !itemAt(world.ports, to).isClosed,
    );
    const near = open.filter((to) => ports || squaresBetween(world, from, to) <= LONGEST_LEG);
    return near.length > 0 ? near : open;
  }

  private daysFrom(from: number, to: number, day: number): number {
    const { world, rig } = this.trader;
    const key = (Math.floor(day) * world.ports.length + from) * world.ports.length + to;
    const days = this.passages.get(key) ?? Math.max(1, daysBetween(world, from, to, day, rig));
    this.passages.set(key, days);
    return days;
  }

  private extended(route: Route, to: number): Route | null {
    const { world, lastDay, contracts } = this.trader;
    const delay = route.legs.length === 0 ? this.trader.delayTo(to) : 0;
    const days = this.daysFrom(route.port, to, route.day) + delay;
    const day = route.day + days;
    if (day + 1 >= lastDay) return null;

    const leg = this.bestLeg(route, to, day);
    const legs = [...route.legs, leg];
    let [offers, extra] = [route.offers, 0];
    if (!route.legs.some((earlier) => earlier.to === to)) {
      const kept = contracts.filter((contract) => contract.to === to && day <= contract.dueDay);
      const taken = this.offersFor(route, legs, day);
      const wanted = itemAt(world.ports, to).wants.includes(leg.good) ? leg.units : 0;
      offers = [...offers, ...taken];
      extra =
        sum(kept.map(({ fee }) => (1 + BREACHES.late.fine) * fee)) +
        sum(taken.map((offer) => gainFrom(offer, legs))) +
        this.trader.worthOfCall(to, day, wanted);
    }
    const share = Math.min(1, (this.horizon - route.day) / days);
    return {
      legs,
      offers,
      port: to,
      day,
      money: route.money + leg.profit,
      gain: route.gain + share * (leg.profit + extra),
    };
  }

  /** Those on the first port's board that the last of `legs` would keep. */
  private offersFor(route: Route, legs: readonly Leg[], arrival: number): Offer[] {
    const { offers, contracts, mostContracts, capacity, day } = this.trader;
    const taken: Offer[] = [];
    for (const offer of offers) {
      if (offer.to !== legs.at(-1)?.to || arrival + SPARE_DAYS > day + offer.days) continue;
      const promises = [...contracts, ...route.offers, ...taken, offer];
      const fits = promises.length <= mostContracts && sum(promises.map(({ units }) => units)) <= capacity;
      if (fits && gainFrom(offer, legs) > 0) taken.push(offer);
    }
    return taken;
  }

  private bestLeg({ port: from, legs, money, day }: Route, to: number, arrival: number): Leg {
    const { contracts, capacity, world } = this.trader;
    let room = capacity;
    for (const contract of contracts) if (!legs.some((leg) => leg.to === contract.to)) room -= contract.units;
    const best = { from, to, good: 0, units: 0, profit: 0 };
    if (itemAt(world.ports, from).isClosed) return best;

    itemAt(this.prices, from).forEach((here, good) => {
      const there = itemAt(itemAt(this.prices, to), good);
      let [buy, sell] = [here.buy / lapsed(here, day), there.sell / lapsed(there, arrival)];
      if (sell <= buy) return;
      for (const leg of legs) {
        const spoilt = 1 + FATIGUE.share * cargoesIn(leg.units);
        if (leg.good === good && leg.from === from) buy *= spoilt;
        if (leg.good === good && leg.to === to) sell /= spoilt;
      }
      // Each price moves against the trader by half of this, on average.
      const moveOf = (units: number): number => 1 + units / 2 / here.depth;
      const worthCarrying = (here.depth * (sell - buy)) / (sell + buy);
      const units = Math.floor(Math.min(room, worthCarrying, money / (buy * moveOf(room))));
      const profit = units * (sell / moveOf(units) - buy * moveOf(units));
      if (units > 0 && profit > best.profit) Object.assign(best, { good, units, profit });
    });
    return best;
  }
}

/** The part of a price that is due to news which will be over by then. */
const lapsed = ({ news }: Price, day: number): number => (news && day > news.lastDay ? news.factor : 1);

/** The fee, less what its room would have earned on the way. */
const gainFrom = ({ fee, units }: Offer, legs: readonly Leg[]): number =>
  fee - units * sum(legs.map((leg) => leg.profit / Math.max(1, leg.units)));
