// Fast time. It stops by itself for anything that the player would want to see coming.
import { distance } from "../../../../engine/numbers";
import type { Voyage } from "../voyage";
import { coverOf, nearestStorm, STORM_CLOSE, STORM_WARNING } from "./clouds";
import { SIGHT } from "./pirates";

/** The world's ticks in each of the game's. */
export const HASTE = 4;

/** A storm counts again as it comes nearer. */
export function alarmsOf({ clouds, pirates, ship }: Voyage): string[] {
  const storms = clouds.flatMap((cloud) =>
    [STORM_WARNING, STORM_CLOSE + 1]
      .filter((range) => cloud.storm && nearestStorm([coverOf(cloud)], ship, range))
      .map((range) => `storm ${cloud.id} within ${range}`),
  );
  const sails = pirates.flatMap((pirate, index) =>
    pirate.satedTicks === 0 && distance(pirate, ship) < SIGHT + 1 ? [`sail ${index}`] : [],
  );
  return [...storms, ...sails];
}

/** Time never runs fast toward a shore, or with a storm close by. */
export function mayHurry({ course, clouds, ship, cards }: Voyage): boolean {
  return (
    cards.length === 0 &&
    course !== null &&
    !course.aground &&
    !nearestStorm(clouds.map(coverOf), ship, STORM_CLOSE)
  );
}

export function isInterrupted(voyage: Voyage, known: readonly string[]): boolean {
  return !mayHurry(voyage) || alarmsOf(voyage).some((alarm) => !known.includes(alarm));
}
