import { VOYAGE_DAYS } from "./setup";

/** The least fortune for each rank, after a voyage of the usual length. */
const RANKS = [
  [0, "Deckhand"],
  [3_000, "Pedlar"],
  [15_000, "Trader"],
  [40_000, "Nakhuda"],
  [80_000, "Master Merchant"],
  [130_000, "Shahbandar"],
  [200_000, "Prince of Merchants"],
] as const;

export function rankOf(fortune: number, days: number): string {
  const scale = Math.max(days / VOYAGE_DAYS, 0.4);
  return (RANKS.findLast(([least]) => fortune >= least * scale) ?? RANKS[0])[1];
}
