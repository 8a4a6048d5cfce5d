// Searches for ways to beat the computer without reflexes, and measures the best on seeds that the search did not use.
import { sum } from "../../src/engine/numbers";
import type { RuleSet } from "../../src/engine/rule-sets";
import { standingOf } from "../../src/games/hockey/rules/game";
import { setupAgainst, styleOf } from "../../src/games/hockey/rules/rivals";
import { asRival, RIVALS, type Opponent, type Setup } from "../../src/games/hockey/rules/setup";
import { evolve, seedsFrom, type Effort } from "./evolve";
import { NEWCOMER, withMouse, type Player } from "./players";
import {
  following,
  looping,
  randomPolicy,
  randomRoutine,
  routineText,
  serving,
  variedPolicy,
  variedRoutine,
  type Policy,
  type Routine,
} from "./routines";
import { DELUXE, percent, playMatch, type Watcher } from "./series";

interface Target {
  opponent: Opponent;
  rules: RuleSet;
}

/** The last is a control: release 2's Zora falls to one serve, so a search that works must find it. */
const TARGETS: Target[] = [
  ...[...RIVALS.slice(1), "pro" as const, "champion" as const].map((opponent): Target => ({
    opponent,
    rules: "deluxe",
  })),
  { opponent: "zora", rules: "deluxe-2" },
];
/** A rival has seen a serve twice by then. */
const FIRST_COUNTED_USE = 3;
/** Out of the way, so that the next serve soon comes. */
const STANDING_ASIDE = looping([{ type: "park", x: 0, y: 40, ticks: 30 }]);

function targetsIn(words: readonly string[]): Target[] {
  const named = TARGETS.filter(({ opponent }) => words.includes(opponent));
  return named.length > 0 ? named : TARGETS;
}

/** A standard match has three times a rival's goals. */
const effortAgainst = ({ opponent }: Target, generations: number): Effort => ({
  generations,
  matches: asRival(opponent) ? 9 : 3,
});

function play(
  { opponent, rules }: Target,
  bottom: Player,
  seed: number,
  watch?: Watcher,
): ReturnType<typeof standingOf> {
  const rival = asRival(opponent);
  const setup: Setup = rival ? setupAgainst(rival, rules) : { ...DELUXE, rules };
  return standingOf(playMatch({ top: withMouse(styleOf(opponent, rules)), bottom }, setup, seed, watch));
}

/** The percentage of its later uses in which a serve goes straight in, for someone who plays the rest as `player` does. */
export function serveRate(target: Target, serve: Routine, player: Player, seeds: readonly number[]): number {
  const counted = { uses: 0, goals: 0 };
  for (const seed of seeds) {
    let [uses, wasServing, isServe] = [0, false, false];
    play(target, serving([serve], player), seed, ({ possession, rally }, events) => {
      const isServing = possession?.side === "bottom" && possession.isServe;
      if (isServing && !wasServing && ++uses >= FIRST_COUNTED_USE) counted.uses++;
      // One that was never struck has no hit.
      isServe = isServing || (isServe && !possession && (rally.hits === 0 || rally.aimedBy === "bottom"));
      const isGoal = events.some((event) => event.type === "goal" && event.scorer === "bottom");
      if (isServe && isGoal && uses >= FIRST_COUNTED_USE) counted.goals++;
      wasServing = isServing;
    });
  }
  return counted.uses > 0 ? percent(counted.goals, counted.uses) : 0;
}

function bestServe(target: Target, generations: number): Routine {
  return evolve<Routine>(
    {
      random: (dice) => randomRoutine(dice, "serve"),
      varied: (dice, serve) => variedRoutine(dice, serve, "serve"),
      fitness: (serve, seeds) => serveRate(target, serve, STANDING_ASIDE, seeds),
    },
    effortAgainst(target, generations),
  );
}

export function serves(matches: number, words: readonly string[]): object[] {
  const seeds = seedsFrom(1, matches);
  return targetsIn(words).map((target) => {
    const serve = bestServe(target, 15);
    return {
      ...target,
      "scores %": serveRate(target, serve, STANDING_ASIDE, seeds),
      "for the newcomer": serveRate(target, serve, withMouse(NEWCOMER), seeds),
      serve: routineText(serve),
    };
  });
}

export function blindResults(
  target: Target,
  policy: Policy,
  seeds: readonly number[],
): { wins: number; margin: number } {
  const outcomes = seeds.map((seed) => play(target, following(policy), seed));
  return {
    wins: percent(outcomes.filter(({ winner }) => winner === "bottom").length, seeds.length),
    margin: sum(outcomes.map(({ goals }) => goals.bottom - goals.top)) / seeds.length,
  };
}

export function blind(matches: number, words: readonly string[]): object[] {
  return targetsIn(words).map((target) => {
    // Wins are too rare to climb by.
    const fitness = (policy: Policy, seeds: readonly number[]): number =>
      blindResults(target, policy, seeds).margin;
    const policy = evolve({ random: randomPolicy, varied: variedPolicy, fitness }, effortAgainst(target, 30));
    const { wins, margin } = blindResults(target, policy, seedsFrom(1, matches));
    return {
      ...target,
      "wins %": wins,
      margin: Number(margin.toFixed(1)),
      serves: policy.serves.length,
      loop: routineText(policy.loop),
    };
  });
}
