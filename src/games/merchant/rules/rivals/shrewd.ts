// Rivals who borrow, fit out, and plan as the all-round captain does.
import { itemAt, sum } from "../../../../engine/numbers";
import { dayAt, TICKS_PER_DAY } from "../calendar";
import { wantsWarehouse, worthToEstate } from "../captain/estate";
import { bestRoute } from "../captain/route-planner";
import { holds, nextWish, priceOf, type Wish, workingCapital } from "../captain/wishes";
import { effectsOf } from "../dealing/twists";
import type { Rival } from "../extras";
import { buyForAdversary } from "../guild/warehouses";
import { noticeboardAt } from "../port/contracts";
import { marketAsKnown } from "../port/guesses";
import { creditLimit } from "../port/lender";
import { rigFor } from "../port/shipyard";
import { stormDelay } from "../sea/dodging";
import { has, MOST_CONTRACTS, UPGRADE } from "../ship";
import type { Voyage } from "../voyage";
import type { Business } from "./business";

/** Each has a style of their own. */
const WISHES: Record<string, readonly Wish[]> = {
  Mithqal: ["hold", "hold", "navigator", "sails", "guards", ...holds(9)],
  Wang: ["navigator", "hold", "sails", "hold", "guards", ...holds(8)],
  Chetti: ["hold", "guards", "hold", "navigator", "sails", ...holds(8)],
};

/** What they expect to lose on a pirates' coast, without guards. */
const PIRATES_COST = 600;

/** A rival's debt is money below zero, with the player's limit. */
function fundsOf(voyage: Voyage, rival: Rival): number {
  return Math.max(
    0,
    rival.money + (effectsOf(voyage.twists).closesLender ? 0 : creditLimit(rival.money, rival)),
  );
}

export const SHREWD: Business = {
  daysInPort: 0,

  spend(voyage, rival) {
    const daysLeft = voyage.setup.days - dayAt(voyage.ticks);
    const { closesShipyard } = effectsOf(voyage.twists);
    const wishes = closesShipyard ? [] : (WISHES[rival.name] ?? []);
    const next = (): Wish | undefined => nextWish(rival, wishes, daysLeft, fundsOf(voyage, rival));
    for (let wish = next(); wish; wish = next()) {
      rival.money -= priceOf(wish);
      if (wish === "hold") rival.capacity += UPGRADE.units;
      else rival.fittings = [...rival.fittings, wish];
    }
    const { contest } = voyage;
    const spare = fundsOf(voyage, rival) - workingCapital(rival);
    if (contest?.adversary === rival.name && wantsWarehouse(voyage, "adversary", rival.port, spare))
      buyForAdversary(voyage, contest, rival);
  },

  plan(voyage, rival) {
    const { world, days } = voyage.setup;
    const { port, capacity, contracts } = rival;
    const route = bestRoute({
      world,
      market: marketAsKnown(voyage.market, (each) => (each === port ? 0 : 1)),
      port,
      day: voyage.ticks / TICKS_PER_DAY,
      lastDay: days,
      money: fundsOf(voyage, rival),
      capacity,
      rig: rigFor(rival),
      contracts,
      offers: noticeboardAt(voyage, port).offers.slice(1),
      mostContracts: MOST_CONTRACTS,
      delayTo: (to) => stormDelay(voyage, port, to),
      worthOfCall: (to, day, units) =>
        (itemAt(world.ports, to).pirates && !has(rival, "guards") ? -PIRATES_COST : 0) +
        (voyage.contest?.adversary === rival.name ? worthToEstate(voyage, "adversary", to, day, units) : 0),
    });
    if (!route) return undefined;

    const { to, good, units } = itemAt(route.legs, 0);
    const today = dayAt(voyage.ticks);
    rival.contracts = [
      ...contracts,
      ...route.offers.map((offer) => ({ ...offer, dueDay: today + offer.days })),
    ];
    const room = capacity - sum(rival.contracts.map((contract) => contract.units));
    return { to, good, units: Math.min(units, room), offers: route.offers };
  },
};
