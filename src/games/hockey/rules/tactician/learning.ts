// What a computer player makes of the places where it was last beaten.
import { sum } from "../../../../engine/numbers";
import type { Ice, SoreSpot } from "../physics/ice";
import { CENTRE } from "../physics/rink";
import type { Side } from "../setup";
import type { Style } from "./style";

/** The share of the way toward them that it waits: in a rally, and while a shot is lined up. */
const COVER = { rally: 0.25, aimed: 0.8 };
/** A shot that comes this near one is known, and misjudged by only this share of the usual. */
export const FAMILIAR = { units: 2.5, error: 0.3 };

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

export const isFamiliar = (spots: readonly SoreSpot[], x: number): boolean =>
  spots.some((spot) => Math.abs(spot.x - x) <= FAMILIAR.units);
