import type { Game, Step } from "../../../engine/game";
import { dayAt, TICKS_PER_SECOND } from "./calendar";
import { obey, type Command } from "./orders";
import { fitOut } from "./port/fit-out";
import { putIn } from "./port/port-call";
import { RULES } from "./rule-sets";
import { sceneOf, type Scene } from "./scene";
import { HASTE, isInterrupted } from "./sea/haste";
import { passTime } from "./sea/passage";
import { scenarioOf, type Setup } from "./setup";
import { fortuneOf, type Ending, type Voyage, type VoyageEvent } from "./voyage";

export interface Merchant {
  setup: Setup;
  state: Voyage;
  command: Command;
  event: VoyageEvent;
  /** Replays hold it, so one with no aim has only the fields of release 1. */
  outcome: { ending: Ending; fortune: number; day: number; isAimMet?: boolean };
  scene: Scene;
  minds: null;
}

function start(setup: Setup, seed: number): Voyage {
  const voyage = fitOut(setup, seed);
  if (setup.startPort !== null) putIn(voyage, setup.startPort);
  return voyage;
}

const waits = ({ port, cards }: Voyage): boolean => port !== null || cards.length > 0;

/** A tick with orders in it takes no time, so that trading and steering cost the player none. */
function step(before: Voyage, commands: readonly Command[]): Step<Merchant> {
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

export const merchant: Game<Merchant> = {
  name: "merchant",
  rulesVersion: ({ rules }) => RULES[rules].version,
  ticksPerSecond: TICKS_PER_SECOND,
  commandsTakeNoTime: true,
  start,
  waits,
  step,
  outcome: (voyage) =>
    voyage.ending && {
      ending: voyage.ending,
      fortune: fortuneOf(voyage),
      day: dayAt(voyage.ticks),
      ...(scenarioOf(voyage.setup).aim && { isAimMet: voyage.isAimMet }),
    },
  camera: {
    ticksPerFrame: 2,
    framesPerWait: ({ cards }) => (cards.length > 0 ? 30 : 5),
    scene: sceneOf,
    landmark: ({ name }) => name,
  },
};
