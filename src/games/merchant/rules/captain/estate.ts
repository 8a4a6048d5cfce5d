import { clamp } from "../../../../engine/numbers";
import { dayAt } from "../calendar";
import {
  isForSale,
  nextPrice,
  RENT,
  type Side,
  STOCK,
  stockOf,
  WAREHOUSE_WORTH,
  warehouseIn,
} from "../guild/contest";
import { firstVotingDay, guildPortOf, oddsOfVote, SEAT_WORTH, VOTE_ODDS } from "../guild/vote";
import type { Voyage } from "../voyage";

// How a computer's captain values warehouses, on either side of the contest.

/** What one more warehouse is thought to add to the hope of the seat. */
const VOTE_WORTH = (SEAT_WORTH * VOTE_ODDS.aWarehouse) / 100;
/** The share of its days for which one is expected to have stock. */
const STOCKED_SHARE = 0.75;
/** What it is worth to go and buy one that the other side has let run empty. */
const BUYOUT_WORTH = 3000;

/** `spare` is the money that is not needed for trade. */
export function wantsWarehouse(
  { contest, setup, ticks }: Voyage,
  side: Side,
  port: number,
  spare: number,
): boolean {
  const day = dayAt(ticks);
  if (!contest || !isForSale(contest, port, side, day)) return false;
  const price = nextPrice(contest, side);
  const returns = STOCKED_SHARE * RENT * (setup.days - day) + (contest.seat ? 0 : VOTE_WORTH);
  return spare >= price && returns > (1 - WAREHOUSE_WORTH) * price;
}

/** Of a call at a port on a later day, with so many units of what it wants. */
export function worthToEstate(voyage: Voyage, side: Side, port: number, day: number, units: number): number {
  const warehouse = warehouseIn(voyage.contest, port);
  if (!warehouse) return 0;
  if (warehouse.owner !== side) return wantsWarehouse(voyage, side, port, Infinity) ? BUYOUT_WORTH : 0;
  const room = Math.min(STOCK.most, voyage.setup.days - day) - stockOf(warehouse, day);
  return RENT * clamp(STOCK.aUnit * units, 0, Math.max(0, room));
}

/** Of the player's call at a port on a later day. */
export function worthOfVote(voyage: Voyage, port: number, day: number): number {
  const { contest, setup } = voyage;
  const canVote = contest?.seat === null && port === guildPortOf(setup) && day >= firstVotingDay(setup);
  return canVote ? (SEAT_WORTH * oddsOfVote(voyage)) / 100 : 0;
}
