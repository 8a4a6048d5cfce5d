import type { Range } from "../../../engine/numbers";
import type { RuleSet } from "../../../engine/rule-sets";
import { optionsOf } from "./rule-sets";
import { SCENARIOS, type Scenario, type ScenarioName } from "./scenarios";
import type { World } from "./world";

export const VOYAGE_DAYS = SCENARIOS.voyage.days;
export const DAYS: Range = { min: 1, max: 3650 };
export const MONEY: Range = { min: 0, max: 1_000_000_000 };
export const STARTING_HOLD = 15;

export interface Setup {
  rules: RuleSet;
  world: World;
  /** Classic has only the first. */
  scenario: ScenarioName;
  /** The date is UTC's, as 2026-12-25. */
  daily: { date: string; isFirstTry: boolean } | null;
  days: number;
  /** Either of these makes it a practice game. */
  money: number | null;
  startPort: number | null;
}

/** All that a setup needs beside its rules and its world. */
export type Terms = Omit<Setup, "rules" | "world">;

export const termsOf = (scenario: ScenarioName): Terms => ({
  scenario,
  daily: null,
  days: SCENARIOS[scenario].days,
  money: null,
  startPort: null,
});

export const TWO_YEARS = termsOf("voyage");

export const isPractice = ({ money, startPort, daily }: Setup): boolean =>
  money !== null || startPort !== null || daily?.isFirstTry === false;

export const scenarioOf = ({ scenario }: Pick<Setup, "scenario">): Scenario => SCENARIOS[scenario];

export const isDealt = (setup: Omit<Setup, "world">): boolean =>
  optionsOf(setup).dealsTrade && scenarioOf(setup).isDealt === true;

/** Edited ports may lack one that a scenario names. */
export function hasPortsFor({ ports }: World, { home, aim }: Scenario): boolean {
  const needed = [home, aim?.type === "embassy" ? aim.port : null];
  return needed.every((wanted) => wanted === null || ports.some(({ name }) => name === wanted));
}

/** How often a voyage notes the fortunes, and where the ship is. */
export const daysBetweenSamples = ({ days }: Pick<Setup, "days">): { wealth: number; track: number } => ({
  wealth: Math.ceil(days / 70),
  track: Math.ceil(days / 500),
});
