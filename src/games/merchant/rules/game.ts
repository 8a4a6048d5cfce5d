import type { Game, Step } from "../../../engine/game";
import { dayAt, TICKS_PER_SECOND } from "./calendar";
import { HASTE, isInterrupted } from "./haste";
import { obey, type Command } from "./orders";
import { passTime, putIn } from "./passage";
import { RULES } from "./rule-sets";
import { sceneOf, type Scene } from "./scene";
import type { Setup } from "./setup";
import { fitOut, fortuneOf, type Ending, type Voyage, type VoyageEvent } from "./voyage";

export interface Merchant {
  setup: Setup;
  state: Voyage;
  command: Command;
  event: VoyageEvent;
  outcome: { ending: Ending; fortune: number; day: number };
  scene: Scene;
  minds: null;
}

function start(setup: Setup, seed: number): Voyage {
  const voyage = fitOut(setup, seed);
  if (setup.startPort !== null) putIn(voyage, setup.startPort);
  return voyage;
}

/** A tick with orders in it takes no time, so that trading and steering cost the player none. */
function step(before: Voyage, commands: readonly Command[]): Step<Merchant> {
  // The rules change this copy in place, by replacing its members and never by changing them.
  const voyage = { ...before, dice: { ...before.dice } };
  const events: VoyageEvent[] = [];
  for (const command of commands) if (!voyage.ending) obey(voyage, command, events);
  if (commands.length === 0 && voyage.port === null && !voyage.ending) sailOn(voyage, events);
  return { state: voyage, events };
}

function sailOn(voyage: Voyage, events: VoyageEvent[]): void {
  for (let tick = 0; tick === 0 || (voyage.haste && tick < HASTE); tick++) {
    passTime(voyage, events);
    if (voyage.haste && isInterrupted(voyage, voyage.haste)) voyage.haste = null;
  }
}

export const merchant: Game<Merchant> = {
  name: "merchant",
  rulesVersion: ({ rules }) => RULES[rules].version,
  ticksPerSecond: TICKS_PER_SECOND,
  commandsTakeNoTime: true,
  start,
  waits: ({ port }) => port !== null,
  step,
  outcome: (voyage) =>
    voyage.ending && { ending: voyage.ending, fortune: fortuneOf(voyage), day: dayAt(voyage.ticks) },
  camera: { ticksPerFrame: 2, framesPerWait: () => 5, scene: sceneOf, landmark: ({ name }) => name },
};
