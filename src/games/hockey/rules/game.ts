import type { Game } from "../../../engine/game";
import { tenths } from "../../../engine/numbers";
import { ABILITIES } from "./blocker/abilities";
import { startBlocker, think, type Blocker } from "./blocker/think";
import { levelsWon, matchGoals, winnerOf, type Match, type MatchCommand, type MatchEvent } from "./match";
import { isOpening, startMatch } from "./opening";
import { TICKS_PER_SECOND } from "./physics/rink";
import type { Command } from "./physics/slider";
import { whyUnranked, type Unranked } from "./ranking";
import { stepMatch } from "./referee";
import { styleOf } from "./rivals";
import { RULES } from "./rule-sets";
import { sceneOf, type Scene } from "./scene";
import { asSkill, SIDES, type BySide, type Setup, type Side } from "./setup";
import { startTactician, type Tactician } from "./tactician/mind";
import { thinkAhead } from "./tactician/think";

type Mind = Blocker | Tactician;

function startMinds(setup: Setup, seed: number): Mind[] {
  const start = RULES[setup.rules].computer === "blocker" ? startBlocker : startTactician;
  return SIDES.filter((side) => setup.computer[side]).map((side) => start(side, seed));
}

/** One tick of every computer player. */
function thinkAll(before: Mind[], match: Match): { minds: Mind[]; commands: Command[] } {
  if (isOpening(match)) return { minds: before, commands: [] };
  const thoughts = before.map((mind) => thinkOnce(mind, match));
  return {
    minds: thoughts.map(({ mind }) => mind),
    commands: thoughts.flatMap(({ command }) => command ?? []),
  };
}

/** It goes by the mind and not by the rules, since a saved match keeps the player that it began with. */
function thinkOnce(mind: Mind, match: Match): { mind: Mind; command: Command | null } {
  const opponent = match.setup.computer[mind.side];
  const skill = asSkill(opponent);
  if (opponent && "sights" in mind) return thinkAhead(mind, styleOf(opponent, match.setup.rules), match);
  return skill && "glimpses" in mind ? think(mind, ABILITIES[skill], match) : { mind, command: null };
}

export interface Outcome {
  /** Null for a draw. */
  winner: Side | null;
  goals: BySide<number>;
  levels: BySide<number>;
  seconds: number;
  /** Absent from a match that is ranked, as from every result of releases 1 and 2. */
  unranked?: Unranked;
}

export interface Hockey {
  setup: Setup;
  state: Match;
  command: MatchCommand;
  event: MatchEvent;
  outcome: Outcome;
  scene: Scene;
  minds: Mind[];
}

/** How a match stands, finished or not. */
export function standingOf(match: Match): Outcome {
  const { results, matchTicks } = match;
  const unranked = whyUnranked(match);
  return {
    winner: winnerOf(match),
    goals: matchGoals(results),
    levels: levelsWon(results),
    seconds: tenths(matchTicks / TICKS_PER_SECOND),
    ...(unranked && { unranked }),
  };
}

export const hockey: Game<Hockey> = {
  name: "hockey",
  rulesVersion: ({ rules }) => RULES[rules].version,
  ticksPerSecond: TICKS_PER_SECOND,
  commandsTakeNoTime: false,
  start: startMatch,
  waits: ({ phase }) => phase.type === "ready",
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
