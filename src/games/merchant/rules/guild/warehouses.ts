import { itemAt } from "../../../../engine/numbers";
import { grouped } from "../../../../engine/words";
import { dayAt } from "../calendar";
import type { Rival } from "../extras";
import { say, type Voyage } from "../voyage";
import {
  type Contest,
  countStocked,
  isForSale,
  nextPrice,
  RENT,
  type Side,
  STOCK,
  WAREHOUSE_WORTH,
  warehouseIn,
  warehousesOf,
  withBought,
  withStock,
} from "./contest";

// Buying warehouses, stocking them, and collecting their rent.

export function payAdversary(voyage: Voyage, amount: number): void {
  voyage.rivals = voyage.rivals.map((rival) =>
    rival.name === voyage.contest?.adversary ? { ...rival, money: rival.money + amount } : rival,
  );
}

const portName = ({ setup }: Voyage, port: number): string => itemAt(setup.world.ports, port).name;

/** What the owner gets, if there is one. */
const compensationAt = (contest: Contest, port: number): number =>
  WAREHOUSE_WORTH * (warehouseIn(contest, port)?.cost ?? 0);

export function buyWarehouse(voyage: Voyage, port: number): void {
  const { contest } = voyage;
  const day = dayAt(voyage.ticks);
  if (!contest || !isForSale(contest, port, "you", day)) return;
  const price = nextPrice(contest, "you");
  if (voyage.money < price) return say(voyage, `No money for a warehouse: it costs ${grouped(price)}.`, true);
  voyage.money -= price;
  payAdversary(voyage, compensationAt(contest, port));
  voyage.contest = withBought(contest, port, "you", day);
  say(
    voyage,
    `The warehouse is yours. Keep it stocked, by selling here what ${portName(voyage, port)} wants.`,
  );
}

/** In the port that the rival is in. */
export function buyForAdversary(voyage: Voyage, contest: Contest, rival: Rival): void {
  const { name, port } = rival;
  const compensation = compensationAt(contest, port);
  rival.money -= nextPrice(contest, "adversary");
  voyage.money += compensation;
  voyage.contest = withBought(contest, port, "adversary", dayAt(voyage.ticks));
  const what = compensation > 0 ? "bought you out of your empty" : "bought the";
  say(voyage, `${name} has ${what} warehouse at ${portName(voyage, port)}.`, compensation > 0);
}

/** A sale stocks the seller's own warehouse, if it is of something that the port wants. */
export function restock(voyage: Voyage, seller: Side, port: number, good: number, units: number): void {
  const { contest, setup, ticks } = voyage;
  const warehouse = warehouseIn(contest, port);
  if (contest && warehouse?.owner === seller && itemAt(setup.world.ports, port).wants.includes(good))
    voyage.contest = withStock(contest, [warehouse], STOCK.aUnit * units, dayAt(ticks));
}

/** In all of one side's. */
export function changeStock(voyage: Voyage, side: Side, days: number): void {
  const { contest, ticks } = voyage;
  if (contest) voyage.contest = withStock(contest, warehousesOf(contest, side), days, dayAt(ticks));
}

/** Each dawn, for the day that has ended. */
export function payRents(voyage: Voyage): void {
  const { contest } = voyage;
  if (!contest) return;
  const day = dayAt(voyage.ticks);
  voyage.money += RENT * countStocked(contest, "you", day - 1);
  payAdversary(voyage, RENT * countStocked(contest, "adversary", day - 1));
  const emptied = warehousesOf(contest, "you").find(({ emptyFrom }) => emptyFrom === day);
  if (emptied)
    say(
      voyage,
      `Your warehouse at ${portName(voyage, emptied.port)} is empty, and ${contest.adversary} can buy it.`,
      true,
    );
}
