import type { Game } from "../../../engine/game";
import { tenths } from "../../../engine/numbers";
import { startMinds, thinkAll, type Mind } from "./computer";
import { levelsWon, matchGoals, matchWinner, type Match, type MatchEvent } from "./match";
import { TICKS_PER_SECOND } from "./physics/rink";
import type { Command } from "./physics/slider";
import { startMatch, stepMatch } from "./referee";
import { RULES } from "./rule-sets";
import { sceneOf, type Scene } from "./scene";
import type { BySide, Setup, Side } from "./setup";

export interface Outcome {
  /** Null for a draw. */
  winner: Side | null;
  goals: BySide<number>;
  levels: BySide<number>;
  seconds: number;
}

export interface Hockey {
  setup: Setup;
  state: Match;
  command: Command;
  event: MatchEvent;
  outcome: Outcome;
  scene: Scene;
  minds: Mind[];
}

/** How a match stands, finished or not. */
export function standingOf({ results, setup, matchTicks }: Match): Outcome {
  const winner = matchWinner(results, setup);
  return {
    winner: winner === "draw" ? null : winner,
    goals: matchGoals(results),
    levels: levelsWon(results),
    seconds: tenths(matchTicks / TICKS_PER_SECOND),
  };
}

export const hockey: Game<Hockey> = {
  name: "hockey",
  rulesVersion: ({ rules }) => RULES[rules].version,
  ticksPerSecond: TICKS_PER_SECOND,
  commandsTakeNoTime: false,
  start: startMatch,
  waits: () => false,
  step: stepMatch,
  outcome: (match) => (match.phase.type === "over" ? standingOf(match) : null),

  camera: {
    ticksPerFrame: 2,
    framesPerWait: () => 0,
    scene: sceneOf,
    landmark: (event) => (event.type === "goal" ? `Goal for ${event.scorer}` : null),
  },

  computer: {
    start: startMinds,
    controls: (setup, { side }) => setup.computer[side] !== null,
    think: thinkAll,
  },
};
