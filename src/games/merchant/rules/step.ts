import { type Command, obey } from "./orders";
import { HASTE, isInterrupted } from "./sea/haste";
import { passTime } from "./sea/passage";
import type { Voyage, VoyageEvent } from "./voyage";

export const waits = ({ port, cards }: Voyage): boolean => port !== null || cards.length > 0;

/** A tick with orders in it takes no time, so that trading and steering cost the player none. */
export function step(before: Voyage, commands: readonly Command[]): { state: Voyage; events: VoyageEvent[] } {
  // The rules change this copy in place, by replacing its members and never by changing them.
  const { contracts, rivals, encounters } = before.luck;
  const luck = { contracts: { ...contracts }, rivals: { ...rivals }, encounters: { ...encounters } };
  const voyage = { ...before, dice: { ...before.dice }, luck };
  const events: VoyageEvent[] = [];
  for (const command of commands) if (!voyage.ending) obey(voyage, command, events);
  if (commands.length === 0 && !waits(voyage) && !voyage.ending) sailOn(voyage, events);
  const [card] = voyage.cards;
  if (card && before.cards.length === 0) events.push({ type: "encounter", name: card.title });
  return { state: voyage, events };
}

function sailOn(voyage: Voyage, events: VoyageEvent[]): void {
  for (let tick = 0; tick === 0 || (voyage.haste && tick < HASTE); tick++) {
    passTime(voyage, events);
    if (voyage.haste && isInterrupted(voyage, voyage.haste)) voyage.haste = null;
  }
}
