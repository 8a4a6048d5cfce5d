import { sum } from "../../src/engine/numbers";
import { merchant } from "../../src/games/merchant/rules/game";
import { placeOf, worthOf } from "../../src/games/merchant/rules/rivals/league";
import { FIRST_DEALT_DAILY } from "../../src/games/merchant/rules/rule-sets";
import type { ScenarioName } from "../../src/games/merchant/rules/scenarios";
import { type Setup, termsOf } from "../../src/games/merchant/rules/setup";
import { fortuneOf, type Voyage } from "../../src/games/merchant/rules/voyage";
import { loadWorld } from "../../src/games/merchant/world-files";
import { percentile } from "../statistics";
import { SeaCaptain } from "./captain";
import type { Character } from "./habits";

// Sails many seeded voyages, and sums them up.
export const world = loadWorld();

/** A daily is a short voyage with twists, and a home port that the seed picks. */
export type Kind = ScenarioName | "daily";

export function begin(kind: Kind, seed: number, changes: Partial<Setup> = {}): Voyage {
  const terms =
    kind === "daily"
      ? { ...termsOf("short"), daily: { date: FIRST_DEALT_DAILY, isFirstTry: true } }
      : termsOf(kind);
  return merchant.start({ ...terms, rules: "deluxe", world, ...changes }, seed);
}

export const sail = (start: Voyage, character: Character): Voyage =>
  new SeaCaptain(start, character).sailToTheEnd();

export const isRetired = ({ ending }: Voyage): boolean => ending === "retired";
const isFirst = (end: Voyage): boolean => isRetired(end) && placeOf(end) === 1;

/** A voyage that is not finished is worth nothing. */
export const worth = (end: Voyage): number => (isRetired(end) ? fortuneOf(end) : 0);
export const meanWorth = (ends: readonly Voyage[]): number => Math.round(sum(ends.map(worth)) / ends.length);

export const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
export const shareOf = <Item>(items: readonly Item[], isCounted: (item: Item) => boolean): string =>
  percent(items.filter(isCounted).length / items.length);

export function report(name: string, ends: Voyage[]): Voyage[] {
  const median = (figureOf: (end: Voyage) => number): number =>
    percentile(ends.filter(isRetired).map(figureOf), 50);
  const figures = [
    `finishes ${shareOf(ends, isRetired)}`,
    `ruined ${shareOf(ends, ({ ending }) => ending === "ruined")}`,
    `aim met ${shareOf(ends, ({ isAimMet }) => isAimMet)}`,
    `median ${median(worth)}`,
    `best rival ${median((end) => Math.max(...end.rivals.map((rival) => worthOf(end, rival))))}`,
    `first ${shareOf(ends, isFirst)}`,
    `calls ${median(({ portCalls }) => portCalls)}`,
    `encounters ${median(({ talesTold }) => talesTold.length)}`,
  ];
  console.log(`${name}: ${figures.join(", ")}`);
  return ends;
}
