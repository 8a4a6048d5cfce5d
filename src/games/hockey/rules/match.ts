import type { Ice } from "./physics/ice";
import { TICKS_PER_SECOND } from "./physics/rink";
import type { Command } from "./physics/slider";
import { RULES } from "./rule-sets";
import { bySide, levelsOf, opponentOf, type BySide, type Level, type Setup, type Side } from "./setup";
import type { Stats } from "./stats";

export const ROUND_TICKS = 120 * TICKS_PER_SECOND;

export type Result = Side | "draw";

export interface LevelResult {
  level: Level;
  rounds: Result[];
  goals: BySide<number>;
  /** Null until it is settled. */
  winner: Result | null;
}

/** `show` is a rival's signature, played once for nothing. */
export const TIMED_PHASES = ["show", "countdown", "banner"] as const;
/** The waits before a serve: after a goal, after a puck was kept too long in one half, or for an announcement. */
export const WAITS = ["goal", "stalled", "match point", "shoot-out"] as const;
/** `ready` lasts until the player's first move. */
export const OPEN_PHASES = ["ready", "play", "over"] as const;

export type Phase =
  | { type: (typeof OPEN_PHASES)[number] }
  | { type: (typeof TIMED_PHASES)[number]; ticksLeft: number }
  | { type: (typeof WAITS)[number]; ticksLeft: number; toward: Side };

export type Wait = Extract<Phase, { toward: Side }>;

export interface Match extends Ice {
  phase: Phase;
  round: number;
  roundTicks: number;
  matchTicks: number;
  /** One for each level that has begun. */
  results: LevelResult[];
  /** Who gets the first serve of the next round. It alternates. */
  nextOpener: Side;
  stats: Stats;
  /** Those that were taken against the computer, with the puck in flight. */
  pauses: number;
  hasMoved: BySide<boolean>;
}

export const REQUESTS = ["pause", "skip", "claim"] as const;

/** What a player tells the referee. A skip ends what comes before the countdown, and a claim ends a settled match. */
export interface Request {
  type: (typeof REQUESTS)[number];
  side: Side;
}

export type MatchCommand = Command | Request;

export const isSteering = (command: MatchCommand): command is Command =>
  !REQUESTS.some((type) => type === command.type);

export type MatchEvent = { type: "goal"; scorer: Side } | { type: "round over" };

export function leaderOf({ top, bottom }: BySide<number>): Result {
  if (top === bottom) return "draw";
  return top > bottom ? "top" : "bottom";
}

function tally(results: readonly (Result | null)[]): BySide<number> {
  return bySide((side) => results.filter((result) => result === side).length);
}

/** The winner of a level, as soon as the rounds that are left cannot change it. */
export function levelWinner(rounds: readonly Result[], setup: Setup): Result | null {
  const won = tally(rounds);
  const left = setup.rounds - rounds.length;
  return left === 0 || Math.abs(won.top - won.bottom) > left ? leaderOf(won) : null;
}

export const levelsWon = (results: readonly LevelResult[]): BySide<number> =>
  tally(results.map(({ winner }) => winner));

export function matchGoals(results: readonly LevelResult[]): BySide<number> {
  return bySide((side) => results.reduce((total, { goals }) => total + goals[side], 0));
}

/** The winner of the match, once its last level is settled. */
export function matchWinner(results: readonly LevelResult[], setup: Setup): Result | null {
  const settled = results.filter(({ winner }) => winner !== null).length;
  return settled === levelsOf(setup).length ? leaderOf(levelsWon(results)) : null;
}

/** True while a match plays on, although the levels that are left cannot change who wins it. */
export function isSettled({ setup, results, phase }: Match): boolean {
  const won = levelsWon(results);
  return (
    RULES[setup.rules].endsEarly &&
    phase.type !== "over" &&
    Math.max(won.top, won.bottom) > levelsOf(setup).length / 2
  );
}

export function winnerOf({ phase, results }: Match): Side | null {
  const leader = leaderOf(levelsWon(results));
  return phase.type === "over" && leader !== "draw" ? leader : null;
}

/** The results once the round in play has gone to `result`. */
export function afterRound(results: readonly LevelResult[], result: Result, setup: Setup): LevelResult[] {
  return results.map((level) => {
    if (level.winner !== null) return level;
    const rounds = [...level.rounds, result];
    return { ...level, rounds, winner: levelWinner(rounds, setup) };
  });
}

/** True if one more goal for `side` would end the match in its favour. */
export function hasMatchPoint(match: Match, side: Side): boolean {
  const { score, setup, results, shootOut } = match;
  if (shootOut || isSettled(match)) return false;
  if (score[side] !== setup.goals - 1 || score[opponentOf(side)] >= setup.goals) return false;
  return matchWinner(afterRound(results, side, setup), setup) === side;
}
