// Plans a simulated captain's trade from the price list, the ledger, the news and the season's winds.
import { itemAt, lowest, type Point } from "../src/engine/numbers";
import { NEWS_EFFECT, tradeFactor } from "../src/games/merchant/rules/market";
import { daysToSail, pilot } from "../src/games/merchant/rules/pilot";
import type { Scene } from "../src/games/merchant/rules/scene";
import type { Voyage } from "../src/games/merchant/rules/voyage";
import { middleOf, type World } from "../src/games/merchant/rules/world";

/** What is assumed, from experience, of a market's depth and of how fast it forgets a trade. */
const ASSUMED_DEPTH = 150;
const MEMORY_A_DAY = 0.99;
const COMMISSION = 1.1;

export interface Plan {
  other: number;
  /** What each good is expected to fetch there. */
  prices: number[];
}

const ways = new Map<string, Point[]>();

function daysBetween({ chart, ports }: World, from: number, to: number, day: number): number {
  const start = middleOf(itemAt(ports, from));
  const way = ways.get(`${from} ${to}`) ?? pilot(chart, start, itemAt(ports, to)) ?? [];
  ways.set(`${from} ${to}`, way);
  return daysToSail(start, way, Math.floor(day));
}

/** The next port, by the profit for each day of this leg and the best one after it. */
export function planFrom(
  port: number,
  voyage: Voyage,
  scene: Scene,
  route?: readonly number[],
): Plan | undefined {
  const { world } = voyage.setup;
  const { day, money, capacity } = scene;
  const choices = route ?? world.ports.map((_, index) => index);
  const pricesAt = (there: number, when: number): number[] =>
    world.goods.map((_, good) => expectedPrice(voyage, scene, there, good, when));
  const here = scene.listings.map(({ buy }) => buy);

  const plans = choices
    .filter((other) => other !== port)
    .map((other) => {
      const days = daysBetween(world, port, other, day);
      const prices = pricesAt(other, day + days);
      const profit = promisedProfit(here, prices, money, capacity);
      const rates = choices
        .filter((next) => next !== other)
        .map((next) => {
          const later = daysBetween(world, other, next, day + days);
          const costs = prices.map((price) => price * COMMISSION);
          const margins = pricesAt(next, day + days + later).map((price, good) => {
            const units = Math.min(capacity, (money + profit) / itemAt(costs, good));
            return units * (price / (1 + units / ASSUMED_DEPTH) - itemAt(costs, good));
          });
          return (profit + 0.8 * Math.max(0, ...margins)) / (days + later + 6);
        });
      return { other, prices, rate: Math.max(...rates) };
    });
  return lowest(plans, ({ rate }) => -rate);
}

function expectedPrice(
  { setup, ledger }: Voyage,
  { news }: Scene,
  port: number,
  good: number,
  day: number,
): number {
  const trade = tradeFactor(itemAt(setup.world.ports, port), good);
  const usual = 0.95 * itemAt(setup.world.goods, good).price * trade;
  const page = ledger[port];
  const trust = page ? MEMORY_A_DAY ** (day - page.day) : 0;
  const remembered = Math.min(usual * 1.1, page?.quotes[good]?.sell ?? usual);
  const item = news.find((each) => each.port === port && each.good === good && each.lastDay > day + 2);
  return (usual + trust * (remembered - usual)) * (item ? NEWS_EFFECT[item.kind] : 1);
}

/** The good whose next unit earns most: for its price while money is short, and for its room otherwise. */
export function bestBuy(
  costs: number[],
  prices: number[],
  held: number[],
  money: number,
  room: number,
): number | undefined {
  const gain = (good: number): number =>
    itemAt(prices, good) / (1 + itemAt(held, good) / ASSUMED_DEPTH) - itemAt(costs, good);
  const worthwhile = costs
    .map((_, good) => good)
    .filter((good) => itemAt(costs, good) <= money && gain(good) > 0);
  return lowest(worthwhile, (good) => -gain(good) / Math.max(itemAt(costs, good), money / room));
}

function promisedProfit(listed: number[], prices: number[], money: number, capacity: number): number {
  const held = listed.map(() => 0);
  let [purse, profit] = [money, 0];
  for (let room = capacity; room > 0; room--) {
    const costs = listed.map((buy, good) => buy * (1 + itemAt(held, good) / ASSUMED_DEPTH));
    const good = bestBuy(costs, prices, held, purse, room);
    if (good === undefined) break;
    profit += itemAt(prices, good) / (1 + itemAt(held, good) / ASSUMED_DEPTH) - itemAt(costs, good);
    purse -= itemAt(costs, good);
    held[good] = itemAt(held, good) + 1;
  }
  return profit;
}
