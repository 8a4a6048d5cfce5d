// What a computer player makes of the places where it was last beaten.
import { sum } from "../../../../engine/numbers";
import type { Forecast } from "../forecast";
import type { Ice, SoreSpot } from "../physics/ice";
import { CENTRE, forwardOf } from "../physics/rink";
import { opponentOf, type Side } from "../setup";
import { guardLineOf } from "../sore-spots";
import type { Style } from "./style";

/** The share of the way toward them that it waits: in a rally, and while a shot is lined up. */
const COVER = { rally: 0.25, aimed: 0.9 };
/** A shot that comes this near one is known. */
const FAMILIAR_UNITS = 2;

export const soreSpotsOf = (side: Side, style: Style, ice: Pick<Ice, "soreSpots">): readonly SoreSpot[] =>
  style.learns ? ice.soreSpots[side] : [];

const offsetOf = (spots: readonly SoreSpot[]): number =>
  sum(spots.map(({ x }) => x - CENTRE.x)) / spots.length;

/** In units from the middle. */
export const coverInRally = (spots: readonly SoreSpot[]): number =>
  spots.length > 0 ? COVER.rally * offsetOf(spots) : 0;

/** The same, or null while no aimed shot has beaten it lately, and it may trust what it is shown. */
export function coverAgainstAim(spots: readonly SoreSpot[]): number | null {
  const aimed = spots.filter(({ wasAimed }) => wasAimed);
  return aimed.length > 0 ? COVER.aimed * offsetOf(aimed) : null;
}

/** While a serve is on its way, soon after an aimed goal. A shot from a cushion is earned, and may still surprise. */
export const expectsServe = (side: Side, spots: readonly SoreSpot[], { rally }: Ice): boolean =>
  rally.aimedBy === opponentOf(side) && rally.hits === 1 && spots.some(({ wasAimed }) => wasAimed);

/** A shot that has beaten it before is no surprise, and nor is a serve that it expects. */
export function isExpected(side: Side, spots: readonly SoreSpot[], shot: Forecast, ice: Ice): boolean {
  if (expectsServe(side, spots, ice)) return true;
  const passing = spots.length > 0 ? shot.crossing(guardLineOf(side, ice.setup), -forwardOf(side)) : null;
  return passing !== null && spots.some(({ x }) => Math.abs(x - passing.x) <= FAMILIAR_UNITS);
}
