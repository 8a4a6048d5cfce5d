import { sum } from "../../../engine/numbers";
import { RIVALS, type Rival } from "../rules/setup";
import { marginOf, recordAgainst, type Records } from "./records";

/** The winning margin that earns each star. */
export const STAR_MARGINS = [1, 3, 6];
export const ALL_STARS = STAR_MARGINS.length * RIVALS.length;

export const starsFor = (margin: number): number => STAR_MARGINS.filter((needed) => margin >= needed).length;

export function starsAgainst(records: Records, rival: Rival): number {
  const [best] = recordAgainst(records, rival).best;
  return best ? starsFor(marginOf(best)) : 0;
}

export const starsIn = (records: Records): number => sum(RIVALS.map((rival) => starsAgainst(records, rival)));

/** The first who is unbeaten, or null once all are beaten. */
export function nextRival(records: Records): Rival | null {
  return RIVALS.find((rival) => recordAgainst(records, rival).won === 0) ?? null;
}

/** Those who have been beaten, and the next. */
export function openRivals(records: Records): Rival[] {
  const next = nextRival(records);
  return RIVALS.slice(0, next ? RIVALS.indexOf(next) + 1 : undefined);
}

/** Where the circuit opens. With all beaten, that is the first who still has a star to give. */
export function suggestedRival(records: Records): Rival {
  return (
    nextRival(records) ??
    RIVALS.find((rival) => starsAgainst(records, rival) < STAR_MARGINS.length) ??
    "mirando"
  );
}
