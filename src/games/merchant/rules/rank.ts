import { itemAt } from "../../../engine/numbers";
import { optionsOf } from "./rule-sets";
import { scenarioOf, VOYAGE_DAYS, type Setup } from "./setup";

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

type Measure = Pick<Setup, "rules" | "scenario" | "days">;

function ranksFor(voyage: Measure): Rank[] {
  const { days, ranks } = scenarioOf(voyage);
  const fortunes = optionsOf(voyage).hasExtras
    ? [-Infinity, ...ranks].map((least) => Math.round(least * Math.max(voyage.days / days, 0.1)))
    : TRADE_FORTUNES.map((least) => least * Math.max(voyage.days / VOYAGE_DAYS, 0.4));
  return NAMES.map((name, index) => ({ name, least: itemAt(fortunes, index) }));
}

export const rankOf = (fortune: number, voyage: Measure): string =>
  ranksFor(voyage).findLast(({ least }) => fortune >= least)?.name ?? "";

/** Undefined at the top. */
export const nextRank = (fortune: number, voyage: Measure): Rank | undefined =>
  ranksFor(voyage).find(({ least }) => fortune < least);
