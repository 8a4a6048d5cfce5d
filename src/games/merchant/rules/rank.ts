import { itemAt } from "../../../engine/numbers";
import { optionsOf } from "./rule-sets";
import { scenarioOf, VOYAGE_DAYS, type Setup } from "./setup";
import type { Voyage } from "./voyage";

const NAMES = [
  "Deckhand",
  "Pedlar",
  "Trader",
  "Nakhuda",
  "Master Merchant",
  "Shahbandar",
  "Prince of Merchants",
];
/** The least fortune for each, after two years of trade alone. */
const TRADE_FORTUNES = [-Infinity, 3000, 15_000, 40_000, 80_000, 130_000, 200_000];

interface Rank {
  name: string;
  least: number;
}

/** Where there is a par, the least share of it for each rank above the lowest. */
const SHARES_OF_PAR = [0.15, 0.3, 0.45, 0.6, 0.8, 1];

/** `par` is a fortune. */
type Measure = Pick<Setup, "rules" | "scenario" | "days"> & { par?: number | undefined };

export const measureOf = ({ setup, par }: Voyage): Measure => ({ ...setup, par: par?.fortune });

function leastFortunes(voyage: Measure): number[] {
  const { days, ranks } = scenarioOf(voyage);
  const { par } = voyage;
  if (par !== undefined) return [-Infinity, ...SHARES_OF_PAR.map((share) => Math.round(share * par))];
  return optionsOf(voyage).hasExtras
    ? [-Infinity, ...ranks].map((least) => Math.round(least * Math.max(voyage.days / days, 0.1)))
    : TRADE_FORTUNES.map((least) => least * Math.max(voyage.days / VOYAGE_DAYS, 0.4));
}

function ranksFor(voyage: Measure): Rank[] {
  const fortunes = leastFortunes(voyage);
  return NAMES.map((name, index) => ({ name, least: itemAt(fortunes, index) }));
}

export const rankOf = (fortune: number, voyage: Measure): string =>
  ranksFor(voyage).findLast(({ least }) => fortune >= least)?.name ?? "";

/** Undefined at the top. */
export const nextRank = (fortune: number, voyage: Measure): Rank | undefined =>
  ranksFor(voyage).find(({ least }) => fortune < least);
