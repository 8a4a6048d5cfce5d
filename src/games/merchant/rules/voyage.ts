import { type Dice, makeDice } from "../../../engine/dice";
import { sum, type Point } from "../../../engine/numbers";
import { DICE_STREAMS, type Extras } from "./extras";
import { estateOf } from "./guild/contest";
import type { Market, Quote } from "./port/market";
import { optionsOf } from "./rule-sets";
import type { Cloud } from "./sea/clouds";
import type { Course, Goal } from "./sea/course";
import type { Pirate } from "./sea/pirates";
import { isPractice, scenarioOf, type Setup } from "./setup";
import { RESALE, spentOn } from "./ship";
import type { World } from "./world";

/** The units of one good that are aboard, and what they cost together. */
export interface Lot {
  units: number;
  cost: number;
}

/** The prices in one port when it was last seen. */
export interface LedgerEntry {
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

export const ENDINGS = ["aground", "storm", "retired", "ruined"] as const;
export type Ending = (typeof ENDINGS)[number];

export interface Voyage extends Extras {
  /** Its world is as it was dealt. */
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
  ledger: (LedgerEntry | null)[];
  clouds: Cloud[];
  pirates: Pirate[];
  /** The fortune at even steps through the voyage. */
  wealth: number[];
  portCalls: number;
  message: Message | null;
}

export type VoyageEvent = { type: "port call" | "encounter"; name: string };

export const ownUnits = ({ cargo }: Voyage): number => sum(cargo.map(({ units }) => units));

export function envoysAboard({ setup }: Voyage): number {
  const { aim } = scenarioOf(setup);
  return aim?.type === "embassy" ? aim.units : 0;
}

/** Your own cargo, and what you carry for others. */
export const unitsAboard = (voyage: Voyage): number =>
  ownUnits(voyage) + sum(voyage.contracts.map(({ units }) => units)) + envoysAboard(voyage);

export const debtOf = ({ loan }: Voyage): number => Math.ceil(loan.owed);

export const cargoCost = ({ cargo }: Voyage): number => sum(cargo.map(({ cost }) => cost));

/** Cargo counts at what it cost, so that the last day needs no scramble to sell. */
export const meansOf = (voyage: Voyage): number => voyage.money + cargoCost(voyage) - debtOf(voyage);

export const isWrecked = ({ ending }: Voyage): boolean => ending !== null && ending !== "retired";

/** The score. */
export function fortuneOf(voyage: Voyage): number {
  const hasShip = optionsOf(voyage.setup).countsShip && !isWrecked(voyage);
  return meansOf(voyage) + estateOf(voyage.contest, "you") + (hasShip ? RESALE * spentOn(voyage) : 0);
}

export function notePeak(voyage: Voyage): void {
  voyage.peakFortune = Math.max(voyage.peakFortune, fortuneOf(voyage));
}

export const noDealings = ({ goods }: World): Dealings[] =>
  goods.map(() => ({ lowestPaid: null, highestGot: null }));

export function say(voyage: Voyage, text: string, bad = false): void {
  voyage.message = { text, bad, tick: voyage.ticks };
}

const LAST_WORDS: Record<Ending, string> = {
  aground: "Your ship has run aground and broken up.",
  storm: "Your ship is lost in a storm, with all hands.",
  retired: "Your voyage is over, and you retire from the sea.",
  ruined: "The moneylender has taken your ship.",
};

export function end(voyage: Voyage, ending: Ending): void {
  if (voyage.ending) return;
  notePeak(voyage);
  voyage.ending = ending;
  if (ending !== "retired") voyage.cargo = voyage.cargo.map((lot) => ({ ...lot, cost: 0 }));
  voyage.course = voyage.haste = null;
  voyage.cards = [];
  say(voyage, LAST_WORDS[ending], ending !== "retired");
}

/** Stops the clock for something that must be read. */
export function announce(voyage: Voyage, title: string, text: string): void {
  voyage.cards = [{ title, text, choices: [{ label: "Go on", outcomes: [] }] }, ...voyage.cards];
}

/** At which port call each part of the game opens to a newcomer. */
export const OPENINGS = { lender: 2, contracts: 3, shipyard: 4, encounters: 4, league: 5 } as const;
export type Feature = keyof typeof OPENINGS;

export const isTaught = ({ setup }: Voyage): boolean => scenarioOf(setup).teaches && !isPractice(setup);

export function isOpen(voyage: Voyage, feature: Feature): boolean {
  return optionsOf(voyage.setup).hasExtras && (!isTaught(voyage) || voyage.portCalls >= OPENINGS[feature]);
}

/** For one occasion, such as a day. Where luck is not shared, the rolls are just the next of `otherwise`. */
export function diceFor(
  { setup, seed }: Voyage,
  stream: keyof typeof DICE_STREAMS,
  occasion: number,
  otherwise: Dice,
): Dice {
  return optionsOf(setup).sharesLuck
    ? makeDice(makeDice(seed, DICE_STREAMS[stream]).state, occasion)
    : otherwise;
}
