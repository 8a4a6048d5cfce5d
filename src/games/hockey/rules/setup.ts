import type { Range } from "../../../engine/numbers";
import type { RuleSet } from "../../../engine/rule-sets";

export const SIDES = ["top", "bottom"] as const;
export type Side = (typeof SIDES)[number];
export type BySide<Value> = Record<Side, Value>;

export const LEVELS = ["easy", "medium", "hard"] as const;
export type Level = (typeof LEVELS)[number];

export const SKILLS = ["rookie", "pro", "champion"] as const;
export type Skill = (typeof SKILLS)[number];

/** In the order of the circuit. */
export const RIVALS = ["pip", "bobo", "otto", "vera", "jinx", "rex", "zora", "mirando"] as const;
export type Rival = (typeof RIVALS)[number];

export const OPPONENTS = [...SKILLS, ...RIVALS] as const;
export type Opponent = (typeof OPPONENTS)[number];

export interface Setup {
  rules: RuleSet;
  /** In each level. */
  rounds: number;
  /** That win a round. */
  goals: number;
  slider: number;
  goalWidth: number;
  /** The one level to play, or null for all three. */
  level: Level | null;
  /** Null for a person. */
  computer: BySide<Opponent | null>;
  /** Empty for a computer player, and for a person who has given none. */
  names: BySide<string>;
  /** For a date's trick shots, in place of a match. */
  daily?: { date: string; isFirstTry: boolean };
}

export const RANGES = {
  rounds: { min: 1, max: 9 },
  goals: { min: 1, max: 99 },
  slider: { min: 4, max: 7 },
  goalWidth: { min: 4, max: 32 },
} satisfies Record<string, Range>;

export const DEFAULT_SETUP: Setup = {
  rules: "classic",
  rounds: 1,
  goals: 7,
  slider: 7,
  goalWidth: 32,
  level: null,
  computer: { top: null, bottom: null },
  names: { top: "", bottom: "" },
};

export const opponentOf = (side: Side): Side => (side === "top" ? "bottom" : "top");

export function bySide<Value>(valueFor: (side: Side) => Value): BySide<Value> {
  return { top: valueFor("top"), bottom: valueFor("bottom") };
}

export function levelsOf(setup: Setup): readonly Level[] {
  return setup.level ? [setup.level] : LEVELS;
}

export const asSkill = (opponent: Opponent | null): Skill | null =>
  SKILLS.find((each) => each === opponent) ?? null;

export const asRival = (opponent: Opponent | null): Rival | null =>
  RIVALS.find((each) => each === opponent) ?? null;
