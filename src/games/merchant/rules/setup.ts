import type { Range } from "../../../engine/numbers";
import type { RuleSet } from "../../../engine/rule-sets";
import type { World } from "./world";

export const VOYAGE_DAYS = 730;
export const DAYS: Range = { min: 1, max: 3650 };
export const MONEY: Range = { min: 0, max: 1_000_000_000 };
export const STARTING_MONEY = 1000;
export const STARTING_HOLD = 15;

export interface Setup {
  rules: RuleSet;
  world: World;
  days: number;
  /** Either of these makes it a practice game. */
  money: number | null;
  startPort: number | null;
}

export const isPractice = ({ money, startPort }: Setup): boolean => money !== null || startPort !== null;
