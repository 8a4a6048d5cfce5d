// Letting days pass in port.
import { itemAt } from "../../../../engine/numbers";
import { counted } from "../../../../engine/words";
import { dayAt, TICKS_PER_DAY } from "../calendar";
import type { Contract } from "../extras";
import { coverOf, nearestStorm, STORM_WARNING } from "../sea/clouds";
import { passTime } from "../sea/passage";
import { daysBetween } from "../sea/ways";
import { say, type Voyage, type VoyageEvent } from "../voyage";
import { rigOf } from "./shipyard";

/** In days. A wide storm can take weeks to go by, and nobody should lose those to one key. */
export const LONGEST_WAIT = 10;

export function waitADay(voyage: Voyage, events: VoyageEvent[]): void {
  for (let tick = 0; tick < TICKS_PER_DAY && !voyage.ending; tick++) passTime(voyage, events);
}

/** Stops short on the last day on which a contract could still be kept. */
export function waitOut(voyage: Voyage, port: number, events: VoyageEvent[]): void {
  const { world } = voyage.setup;
  const isStormy = (): boolean =>
    nearestStorm(voyage.clouds.map(coverOf), voyage.ship, STORM_WARNING) !== null;
  const canWait = ({ to, dueDay }: Contract): boolean => {
    const tomorrow = dayAt(voyage.ticks) + 1;
    return tomorrow + daysBetween(world, port, to, tomorrow, rigOf(voyage)) < dueDay;
  };
  if (!isStormy()) return say(voyage, "There is no storm near to wait for.");

  const watched = voyage.contracts.filter(canWait);
  for (let days = 1; ; days++) {
    waitADay(voyage, events);
    if (voyage.ending) return;
    const after = `After ${counted(days, "day")}`;
    if (!isStormy()) return say(voyage, `${after} the storm has passed.`);
    const pressing = watched.find((contract) => !canWait(contract));
    if (pressing)
      return say(voyage, `${after} it is now or never for ${itemAt(world.ports, pressing.to).name}.`, true);
    if (days === LONGEST_WAIT || voyage.cards.length > 0)
      return say(voyage, `${after} the storm is still there.`);
  }
}
