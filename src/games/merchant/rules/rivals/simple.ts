// The rivals of release 2, who plan one leg at a time, and buy nothing but hold.
import { between } from "../../../../engine/dice";
import { itemAt, lowest } from "../../../../engine/numbers";
import { dayAt } from "../calendar";
import type { Offer, Rival } from "../extras";
import { noticeboardAt } from "../port/contracts";
import { depthOf, pressed, quoteOf, tradeFactor } from "../port/market";
import { seaDistance } from "../sea/survey";
import { daysBetween } from "../sea/ways";
import { UPGRADE } from "../ship";
import type { Voyage } from "../voyage";
import type { Business } from "./business";

const LONGEST_WAY = 45;
const MOST_HOLD = 35;

interface Plan {
  to: number;
  good: number;
  units: number;
  offer: Offer | undefined;
  /** The profit that is hoped for, for each day. */
  rate: number;
}

export const SIMPLE: Business = {
  daysInPort: 2,

  spend({ setup, ticks }, rival) {
    if (rival.capacity >= MOST_HOLD || rival.money <= 3 * UPGRADE.price || setup.days - dayAt(ticks) <= 200)
      return;
    rival.money -= UPGRADE.price;
    rival.capacity += UPGRADE.units;
  },

  plan(voyage, rival) {
    const plan = bestPlan(voyage, rival);
    rival.fee = plan?.offer?.fee ?? 0;
    return plan && { ...plan, offers: plan.offer ? [plan.offer] : [] };
  },
};

/** They know this port's prices and offers, and of the others only what they usually pay. */
function bestPlan(voyage: Voyage, rival: Rival): Plan | undefined {
  const { world } = voyage.setup;
  const { chart, ports, goods } = world;
  const { port } = rival;
  const { offers } = noticeboardAt(voyage, port);
  // The average price of a full hold, which no smaller lot passes.
  const dearest = goods.map(
    (_, good) => quoteOf(world, pressed(voyage.market, port, good, rival.capacity / 2), port, good).buy,
  );
  const plans = [...ports.keys()]
    .filter((to) => to !== port && seaDistance(chart, rival, itemAt(ports, to)) <= LONGEST_WAY)
    .flatMap((to) => {
      const offer = offers.slice(1).find((each) => each.to === to);
      const days =
        (daysBetween(world, port, to, dayAt(voyage.ticks)) + 8) * between(voyage.luck.rivals, 0.8, 1.25);
      return goods.map(({ price }, good) => {
        const depth = depthOf(world, voyage.market, good);
        const units = Math.min(
          rival.capacity - (offer?.units ?? 0),
          Math.floor(rival.money / itemAt(dearest, good)),
        );
        const fetches = (0.95 * price * tradeFactor(itemAt(ports, to), good)) / (1 + units / 2 / depth);
        return {
          to,
          good,
          units,
          offer,
          rate: (units * (fetches - itemAt(dearest, good)) + (offer?.fee ?? 0)) / days,
        };
      });
    });
  return lowest(plans, ({ rate }) => -rate);
}
