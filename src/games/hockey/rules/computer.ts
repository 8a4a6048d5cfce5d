import { ABILITIES } from "./blocker/abilities";
import { startBlocker, think, type Blocker } from "./blocker/think";
import type { Match } from "./match";
import type { Command } from "./physics/slider";
import { RIVAL_STYLES } from "./rivals";
import { RULES } from "./rule-sets";
import { asSkill, SIDES, type Setup } from "./setup";
import { startTactician, type Tactician } from "./tactician/mind";
import { STYLES } from "./tactician/style";
import { thinkAhead } from "./tactician/think";

export type Mind = Blocker | Tactician;

const OPPONENT_STYLES = { ...STYLES, ...RIVAL_STYLES };

export function startMinds(setup: Setup, seed: number): Mind[] {
  const start = RULES[setup.rules].computer === "blocker" ? startBlocker : startTactician;
  return SIDES.filter((side) => setup.computer[side]).map((side) => start(side, seed));
}

/** One tick of every computer player. */
export function thinkAll(before: Mind[], match: Match): { minds: Mind[]; commands: Command[] } {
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
  if (opponent && "sights" in mind) return thinkAhead(mind, OPPONENT_STYLES[opponent], match);
  return skill && "glimpses" in mind ? think(mind, ABILITIES[skill], match) : { mind, command: null };
}
