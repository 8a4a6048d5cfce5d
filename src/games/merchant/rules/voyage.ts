import { makeDice, type Dice } from "../../../engine/dice";
import { itemAt, sum, type Point } from "../../../engine/numbers";
import { firstSky, type Cloud } from "./clouds";
import type { Course, Goal } from "./course";
import { openMarket, type Market, type Quote } from "./market";
import { firstPirates, offing, type Pirate } from "./pirates";
import { STARTING_HOLD, STARTING_MONEY, type Setup } from "./setup";
import { middleOf, type World } from "./world";

/** Squares from the home port at which a voyage begins. */
const OFFING = 3;

/** The units of one good that are aboard, and what they cost together. */
export interface Lot {
  units: number;
  cost: number;
}

/** The prices in one port when it was last seen. */
export interface LedgerPage {
  day: number;
  quotes: Quote[];
}

/** The player's best prices for one good in the last port. Its merchants never let them be reversed at a profit. */
export interface Dealings {
  lowestPaid: number | null;
  highestGot: number | null;
}

export interface Message {
  text: string;
  bad: boolean;
  tick: number;
}

export const ENDINGS = ["aground", "storm", "retired"] as const;
export type Ending = (typeof ENDINGS)[number];

export interface Voyage {
  setup: Setup;
  dice: Dice;
  ticks: number;
  ending: Ending | null;
  ship: Point;
  course: Course | null;
  /** The goal of a course that a port cut short. */
  interrupted: Goal | null;
  /** While time runs fast: the alarms that were already there when it began. */
  haste: string[] | null;
  port: number | null;
  /** The port that was just left, until the ship is clear of it. */
  clearing: number | null;
  lastPort: number | null;
  dealings: Dealings[];
  money: number;
  capacity: number;
  cargo: Lot[];
  market: Market;
  ledger: (LedgerPage | null)[];
  clouds: Cloud[];
  pirates: Pirate[];
  /** The fortune at even steps through the voyage. */
  wealth: number[];
  portCalls: number;
  message: Message | null;
}

export type VoyageEvent = { type: "port call"; name: string };

export const unitsAboard = ({ cargo }: Voyage): number => sum(cargo.map(({ units }) => units));

/** Cargo counts at what it cost, so that the last day needs no scramble to sell. */
export const fortuneOf = ({ money, cargo }: Voyage): number => money + sum(cargo.map(({ cost }) => cost));

export const noDealings = ({ goods }: World): Dealings[] =>
  goods.map(() => ({ lowestPaid: null, highestGot: null }));

export function say(voyage: Voyage, text: string, bad = false): void {
  voyage.message = { text, bad, tick: voyage.ticks };
}

/** A ship at sea, just off the home port. */
export function fitOut(setup: Setup, seed: number): Voyage {
  const { world, startPort } = setup;
  const dice = makeDice(seed);
  const home = world.ports.find((port) => port.home) ?? itemAt(world.ports, 0);
  const ship =
    startPort === null ? offing(world.chart, home, OFFING) : middleOf(itemAt(world.ports, startPort));
  const money = setup.money ?? STARTING_MONEY;
  return {
    setup,
    ticks: 0,
    ending: null,
    ship,
    course: null,
    interrupted: null,
    haste: null,
    port: null,
    clearing: null,
    lastPort: null,
    dealings: noDealings(world),
    money,
    capacity: STARTING_HOLD,
    cargo: world.goods.map(() => ({ units: 0, cost: 0 })),
    market: openMarket(world, dice),
    ledger: world.ports.map(() => null),
    clouds: firstSky(ship, dice),
    pirates: firstPirates(world),
    dice,
    wealth: [money],
    portCalls: 0,
    message: {
      text: `Your hold is empty. Put in to ${home.name} and buy something to sell abroad.`,
      bad: false,
      tick: 0,
    },
  };
}
