// Plans a simulated captain's trade from the price list, the ledger, the news and the season's winds.
import { itemAt, lowest, sum } from "../../src/engine/numbers";
import type { Offer } from "../../src/games/merchant/rules/extras";
import { BREACHES, mostContracts, offersAt } from "../../src/games/merchant/rules/port/contracts";
import { NEWS_EFFECT, PRESSURE_KEPT, tradeFactor } from "../../src/games/merchant/rules/port/market";
import { rigOf } from "../../src/games/merchant/rules/port/shipyard";
import type { Scene } from "../../src/games/merchant/rules/scene";
import { daysBetween } from "../../src/games/merchant/rules/sea/ways";
import { scenarioOf } from "../../src/games/merchant/rules/setup";
import { debtOf, type Voyage } from "../../src/games/merchant/rules/voyage";
import type { Habits } from "./habits";

/** What is assumed, from experience, of a market's depth. */
const ASSUMED_DEPTH = 250;
const COMMISSION = 1.1;
/** Allowed for a storm, on the way to a deadline. */
const SPARE_DAYS = 3;

export interface Plan {
  other: number;
  /** What each good is expected to fetch there. */
  prices: number[];
  /** To be accepted first. */
  offers: Offer[];
}

/** The next port, by the profit for each day of this leg and the best one after it. */
export function planFrom(port: number, voyage: Voyage, scene: Scene, habits: Habits): Plan | undefined {
  const { world } = voyage.setup;
  const { day, money, capacity, held } = scene;
  const choices = habits.route ?? world.ports.map((_, index) => index);
  const pricesAt = (there: number, when: number): number[] =>
    world.goods.map((_, good) => expectedPrice(voyage, scene, there, good, when));
  const daysOf = (from: number, to: number, when: number): number =>
    daysBetween(world, from, to, when, rigOf(voyage));
  const pirates = (there: number): number =>
    itemAt(world.ports, there).pirates ? (habits.piratesWorth ?? 0) : 0;
  const here = scene.listings.map(({ buy }) => buy);
  const offered = habits.takesContracts ? offersAt(voyage, port) : [];

  const { aim } = scenarioOf(voyage.setup);
  const isDone = aim?.type === "embassy" && money - debtOf(voyage) >= aim.gifts;
  const audience = isDone ? world.ports.findIndex(({ name }) => name === aim.port) : port;
  if (audience !== port) return { other: audience, prices: here.map(() => 0), offers: [] };

  const plans = choices
    .filter((other) => other !== port)
    .flatMap((other) => {
      const days = daysOf(port, other, day);
      const prices = pricesAt(other, day + days);
      const profit = promisedProfit(here, prices, money, capacity - held);
      const unitProfit = (0.7 * profit) / Math.max(1, capacity - held);
      return choices
        .filter((next) => next !== other)
        .map((next) => {
          const later = daysOf(other, next, day + days);
          const costs = prices.map((price) => price * COMMISSION);
          const margins = pricesAt(next, day + days + later).map((price, good) => {
            const units = Math.min(capacity, (money + profit) / itemAt(costs, good));
            return units * (price / (1 + units / ASSUMED_DEPTH) - itemAt(costs, good));
          });
          const reachedIn = (to: number): number =>
            to === other ? days : days + later + (to === next ? 0 : daysOf(next, to, day + days + later));
          const gainOf = ({ to, fee, units }: Offer): number =>
            fee - units * unitProfit * (to === other ? 1 : 2);
          const offers = offered
            .filter(
              (offer) =>
                [other, next].includes(offer.to) &&
                reachedIn(offer.to) + SPARE_DAYS <= offer.days &&
                gainOf(offer) > 0,
            )
            .sort((a, b) => gainOf(b) - gainOf(a))
            .slice(0, mostContracts(voyage) - voyage.contracts.length);
          const losses = voyage.contracts.map(({ to, fee, dueDay }) =>
            day + reachedIn(to) + 1 > dueDay ? (1 + BREACHES.late.fine) * fee : 0,
          );
          const trade = profit + pirates(other) + 0.8 * (Math.max(0, ...margins) + pirates(next));
          return {
            other,
            prices,
            offers,
            rate: (trade + sum(offers.map(gainOf)) - sum(losses)) / (days + later + 6),
          };
        });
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
  const trust = page ? PRESSURE_KEPT.steady ** (day - page.day) : 0;
  const remembered = Math.min(usual * 1.25, page?.quotes[good]?.sell ?? usual);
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
