import type { Game } from "../../../engine/game";
import { slow } from "../../../engine/slow-work";
import { dayAt, TICKS_PER_SECOND } from "./calendar";
import { parOf } from "./captain/par";
import type { Command } from "./orders";
import { fitOut } from "./port/fit-out";
import { putIn } from "./port/port-call";
import { RULES } from "./rule-sets";
import { sceneOf, type Scene } from "./scene";
import { isDealt, scenarioOf, type Setup } from "./setup";
import { step, waits } from "./step";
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

const slowParOf = slow("par", parOf, ({ setup, seed }) => [{ ...setup, daily: setup.daily?.date }, seed]);

function start(setup: Setup, seed: number): Voyage {
  const voyage = fitOut(setup, seed);
  if (setup.startPort !== null) putIn(voyage, setup.startPort);
  return isDealt(setup) ? { ...voyage, par: slowParOf(voyage) } : voyage;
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
