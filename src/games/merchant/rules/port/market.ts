import { bell, between, chance, pick, wholeBetween, type Dice } from "../../../../engine/dice";
import { clamp, itemAt } from "../../../../engine/numbers";
import { optionsOf } from "../rule-sets";
import { type Setup, VOYAGE_DAYS } from "../setup";
import type { Port, World } from "../world";

/** What a port's trade multiplies a good's price by. */
export const EXPORTED = 0.65;
export const WANTED = 1.45;
/** Taken off a sale and added to a purchase. */
export const COMMISSION = { broker: 0.05, agent: 0.03 };

/** Each day: the share of a price's drift that stays, the size of its random step, and the share of a trade's effect that stays. */
const DRIFT_KEPT = 0.97;
const DRIFT_STEP = 0.016;
const PRESSURE_KEPT = { steady: 0.99, lively: 0.975 };

/** Deep enough for more hold to be worth its price. */
export const LIVELY_DEPTH = 1.7;

const APPETITE = [0.85, 1.15] as const;
/** Few ships dare a pirates' coast, so its ports pay more. */
const PIRATE_PREMIUM = 1.12;

/** So many units are a cargo, and more count no more. Each spoils the next by this share. */
export const FATIGUE = { units: 10, share: 0.2 };
/** Of that, each day. In two years four ships would tire every port, if it faded as slowly as it must in one season. */
const FATIGUE_KEPT = { season: 0.992, years: 0.98 };

export const NEWS_EFFECT = { shortage: 1.65, glut: 0.55 } as const;
const NEWS_CHANCE_A_DAY = 1 / 18;
const NEWS_DAYS = { min: 50, max: 90 };
const MAX_NEWS = 4;

/** The trade in one good in one port. */
export interface Stall {
  drift: number;
  /** Units that were bought here, less those sold, fading with time. */
  pressure: number;
  /** The same, since dawn. */
  traded: number;
  /** The cargoes that were sold here, and those that were bought, on earlier days. Both fade. */
  stocked: number;
  drained: number;
}

export interface News {
  kind: keyof typeof NEWS_EFFECT;
  port: number;
  good: number;
  lastDay: number;
  /** News travels with the ships, so it is heard in port. */
  heard: boolean;
}

export interface Market {
  /** By port, then by good. */
  stalls: Stall[][];
  news: News[];
  /** By port: what multiplies the prices of the goods that it wants. Empty where all ports are alike. */
  appetites: number[];
  /** Multiplies the depth of every good. */
  depth: number;
}

export interface Quote {
  buy: number;
  sell: number;
}

export function openMarket(world: World, dice: Dice): Market {
  const stalls = world.ports.map(() =>
    world.goods.map(() => ({
      drift: 3 * DRIFT_STEP * bell(dice),
      pressure: 0,
      traded: 0,
      stocked: 0,
      drained: 0,
    })),
  );
  return { stalls, news: withNews([], world, 0, dice), appetites: [], depth: 1 };
}

export function appetitesOf({ ports }: World, dice: Dice): number[] {
  return ports.map(({ pirates }) => between(dice, ...APPETITE) * (pirates ? PIRATE_PREMIUM : 1));
}

export function tradeFactor(port: Port, good: number): number {
  return port.exports.includes(good) ? EXPORTED : port.wants.includes(good) ? WANTED : 1;
}

/** The units that double or halve a price. */
export const depthOf = ({ goods }: World, { depth }: Market, good: number): number =>
  depth * itemAt(goods, good).depth;

/** The prices of the next unit. Each is taken half-way through the move that the trade itself causes. */
export function quoteOf(
  world: World,
  market: Market,
  port: number,
  good: number,
  commission = COMMISSION.broker,
): Quote {
  const { stalls, news, appetites } = market;
  const { price } = itemAt(world.goods, good);
  const depth = depthOf(world, market, good);
  const { drift, pressure, stocked, drained } = itemAt(itemAt(stalls, port), good);
  const item = news.find((each) => each.port === port && each.good === good);
  const appetite = itemAt(world.ports, port).wants.includes(good) ? (appetites[port] ?? 1) : 1;

  const level =
    price *
    tradeFactor(itemAt(world.ports, port), good) *
    (1 + drift) *
    (item ? NEWS_EFFECT[item.kind] : 1) *
    appetite;
  const after = (units: number): number =>
    units >= 0 ? level * (1 + units / depth) : level / (1 - units / depth);
  // Each works one way only, or a cargo could be bought back where it had spoilt the price.
  return {
    buy: Math.ceil(after(pressure + 0.5) * (1 + commission) * (1 + FATIGUE.share * drained)),
    sell: Math.floor((after(pressure - 0.5) * (1 - commission)) / (1 + FATIGUE.share * stocked)),
  };
}

/** After `units` are bought, or sold if negative. */
export function pressed(market: Market, port: number, good: number, units: number): Market {
  const stalls = itemAt(market.stalls, port);
  const stall = itemAt(stalls, good);
  const changed = { ...stall, pressure: stall.pressure + units, traded: stall.traded + units };
  return { ...market, stalls: market.stalls.with(port, stalls.with(good, changed)) };
}

export const cargoesIn = (units: number): number => clamp(units / FATIGUE.units, 0, 1);

export function nextDay(market: Market, setup: Setup, day: number, dice: Dice): Market {
  const { world, days } = setup;
  const { livelyMarkets, marketsTire } = optionsOf(setup);
  const pressureKept = PRESSURE_KEPT[livelyMarkets ? "lively" : "steady"];
  const fatigueKept = FATIGUE_KEPT[days < VOYAGE_DAYS ? "season" : "years"];
  const stalls = market.stalls.map((port) =>
    port.map(({ drift, pressure, traded, stocked, drained }) => ({
      drift: drift * DRIFT_KEPT + DRIFT_STEP * bell(dice),
      pressure: pressure * pressureKept,
      traded: 0,
      stocked: marketsTire ? stocked * fatigueKept + cargoesIn(-traded) : 0,
      drained: marketsTire ? drained * fatigueKept + cargoesIn(traded) : 0,
    })),
  );
  const news = market.news.filter(({ lastDay }) => lastDay >= day);
  return {
    ...market,
    stalls,
    news: news.length < MAX_NEWS && chance(dice, NEWS_CHANCE_A_DAY) ? withNews(news, world, day, dice) : news,
  };
}

/** A glut is of something that the port exports, and a shortage of something that it wants. */
function withNews(news: News[], { ports }: World, day: number, dice: Dice): News[] {
  const port = wholeBetween(dice, 0, ports.length - 1);
  const kind = chance(dice, 0.6) ? "shortage" : "glut";
  const goods = itemAt(ports, port)[kind === "glut" ? "exports" : "wants"];
  if (goods.length === 0 || news.some((item) => item.port === port)) return news;
  const lastDay = day + wholeBetween(dice, NEWS_DAYS.min, NEWS_DAYS.max);
  return [...news, { kind, port, good: pick(dice, goods), lastDay, heard: false }];
}
