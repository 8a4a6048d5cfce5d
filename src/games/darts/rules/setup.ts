import type { Range } from "../../../engine/numbers";
import { deluxeFor, type RuleSet } from "../../../engine/rule-sets";
import type { Circle } from "./board";
import { BEST_SCORE, type Goal } from "./goals/goal";
import { RULES } from "./rule-sets";

export const PLAYERS: Range = { min: 1, max: 4 };
export const DARTS: Range = { min: 1, max: 99 };
export const DEFAULT_DARTS = 3;
/** On a new board. */
export const DEFAULT_CIRCLES = 24;

export interface Board {
  name: string;
  /** Boards of one league are ranked together. */
  league: string;
  circles: Circle[];
}

export const SKILLS = ["rookie", "pro", "champion"] as const;
export type Skill = (typeof SKILLS)[number];
export const DEFAULT_SKILL: Skill = "pro";
/** The computer, a guest, or whoever answers back in a puzzle. */
export const OPPONENT = 2;

export const LADDER: Range = { min: 1, max: 80 };
/** The first chapter's, which is all that some rules have. */
const SCORE_PUZZLES = 40;

export const puzzlesUnder = (rules: RuleSet): number =>
  RULES[deluxeFor(rules)].hasGoals ? LADDER.max : SCORE_PUZZLES;

export type Puzzle =
  | { type: "ladder"; number: number }
  /** The date is UTC's, as 2026-12-25. */
  | { type: "daily"; date: string; isFirstTry: boolean };

export interface Setup {
  rules: RuleSet;
  board: Board;
  players: number;
  /** Who throws first, counted from 1. */
  first: number;
  /** For each player. */
  darts: number;
  /** At the prompt a dart goes exactly where it is told. */
  hand: "typed" | "steady" | "swaying";
  /** It is the second of two players. */
  computer: Skill | null;
  puzzle: Puzzle | null;
  /** Only the first chapter's puzzles, and dailies that are composed from their dates, have none. */
  goal?: Goal;
  /** The host's and the guest's, if the two players have a seat each. */
  seatNames?: [string, string];
}

/** All that a setup needs, beside its rules and its board, for one player with a swaying hand. */
export const SOLO = {
  players: 1,
  first: 1,
  darts: DEFAULT_DARTS,
  hand: "swaying",
  computer: null,
  puzzle: null,
} as const;

/** What is chosen before there is a board. */
export type Terms = Omit<Setup, "board">;

export const isFirstTry = ({ puzzle }: Setup): boolean => puzzle?.type === "daily" && puzzle.isFirstTry;

export const mayUndo = (setup: Setup): boolean => setup.puzzle !== null && !isFirstTry(setup);

export const goalOf = ({ goal }: Pick<Setup, "goal">): Goal => goal ?? BEST_SCORE;

/** The prompt's transcript never changes, so it has one leg. */
export const isDuel = ({ rules, players, hand, puzzle }: Terms): boolean =>
  RULES[rules].playsDuels && players === 2 && hand !== "typed" && !puzzle;
