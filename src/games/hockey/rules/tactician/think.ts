// The computer player of deluxe. It steers as the mouse does, by naming a point to head for.
import { pointInTenths, type Point } from "../../../../engine/numbers";
import type { Ice } from "../physics/ice";
import { restingPuck } from "../physics/puck";
import { chaseTarget, type Command } from "../physics/slider";
import { opponentOf } from "../setup";
import { attack } from "./attack";
import { grudgeAfter, styleNow } from "./attention";
import { defend } from "./defence";
import { fatigueAfter } from "./fatigue";
import type { Sight, Tactician } from "./mind";
import type { Style } from "./style";

export function thinkAhead(
  before: Tactician,
  style: Style,
  ice: Ice,
): { mind: Tactician; command: Command | null } {
  const mind = perceive(before, style, ice);
  const target = decide(mind, style, ice);
  if (!target || (target.x === mind.target?.x && target.y === mind.target.y)) return { mind, command: null };
  mind.target = target;
  return { mind, command: { type: "chase", side: mind.side, ...target } };
}

/** Returns a copy of the mind, which the rest of the tick may change. */
function perceive(before: Tactician, style: Style, { puck, sliders, possession, rally }: Ice): Tactician {
  const { side } = before;
  const { x, y } = sliders[opponentOf(side)];
  const aim = x === before.sights.at(-1)?.opponent.x ? "steady" : "moving";
  // A puck that has vanished is as hard to read as an aim that moves.
  const now: Sight =
    rally.signature === "vanish" && side === "bottom"
      ? { puck: restingPuck(), opponent: { x, y }, aim: "moving" }
      : { puck, opponent: { x, y }, aim: possession?.side === opponentOf(side) ? aim : null };
  const mind = {
    ...before,
    dice: { ...before.dice },
    sights: [...before.sights.slice(-style.lagTicks), now],
    fatigue: style.tires > 0 ? fatigueAfter(before.fatigue, sliders[side].x - before.lastX, 1) : 0,
    grudge: grudgeAfter(before),
    lastX: sliders[side].x,
    ticksToThought: Math.max(0, before.ticksToThought - 1),
  };
  const hasJustHit = rally.lastStriker === side && rally.ticksSinceHit === 0;
  if (!hasJustHit) return mind;

  // A player feels their own hit at once, and stops chasing the puck that their eyes still show.
  const opponentX = mind.sights[0]?.opponent.x ?? mind.opponentX;
  return {
    ...mind,
    sights: mind.sights.map((sight) => ({ ...sight, puck: restingPuck() })),
    reading: null,
    ticksToThought: style.thinkTicks,
    stillShots: opponentX === mind.opponentX ? Math.min(9, mind.stillShots + 1) : 0,
    opponentX,
  };
}

function decide(mind: Tactician, usual: Style, ice: Ice): Point | null {
  const [seen] = mind.sights;
  if (!seen || mind.sights.length <= usual.lagTicks) return null;
  const style = styleNow(mind, usual, ice);
  if (ice.possession?.side === mind.side) {
    const wanted = attack(mind, style, seen, ice, ice.possession);
    return wanted && pointInTenths(wanted);
  }
  mind.plan = null;
  if (mind.ticksToThought > 0) return null;
  mind.ticksToThought = style.thinkTicks;
  const wanted = defend(mind, style, seen, ice);
  return wanted && chaseTarget(wanted);
}
