// The computer player of classic, which is frozen with it.
import { bell, chance, makeDice, type Dice } from "../../../../engine/dice";
import { clamp, type Point } from "../../../../engine/numbers";
import { Forecast, type Crossing } from "../forecast";
import type { Match } from "../match";
import { EDGE_SLOPE, PUCK_SPEED, reachOf, speedOf, type Puck } from "../physics/puck";
import {
  CENTRE,
  forwardOf,
  goalLineOf,
  PUCK_RADIUS,
  RINK,
  TICKS_PER_SECOND,
  TOUCHING,
} from "../physics/rink";
import { chaseTarget, STRIDE, type Command } from "../physics/slider";
import { surfaceOf } from "../physics/surface";
import { opponentOf, type Side } from "../setup";
import type { Ability } from "./abilities";

/** Distances from its own goal line: where it defends, and where it meets a puck that it has time to attack. */
const GUARD_DEPTH = 3;
const ATTACK_DEPTH = 9;
/** The run-up of a driven shot. */
const LUNGE_UNITS = 3;
const FREEZE_TICKS = 30;
/** Aiming with the very end of the slider is how a shot gets missed. */
const MAX_AIM_OFFSET = 0.6;

export interface Glimpse {
  puck: Puck;
  opponentX: number;
}

/** What was made of one incoming shot. It is decided once, because people stay wrong in the same way. */
export interface Reading {
  error: number;
  overlooksRebound: boolean;
  shot: "block" | "straight" | "bank";
  drives: boolean;
  /** From its own goal line. */
  depth: number;
}

export interface Blocker {
  side: Side;
  dice: Dice;
  /** The last few ticks, oldest first. Only the oldest is ever looked at. */
  glimpses: Glimpse[];
  reading: Reading | null;
  ticksToThought: number;
  target: Point | null;
}

export function startBlocker(side: Side, seed: number): Blocker {
  const dice = makeDice(seed, side === "top" ? 1 : 2);
  return { side, dice, glimpses: [], reading: null, ticksToThought: 0, target: null };
}

/** One tick of a computer player, who steers as the mouse does: by naming a point to head for. */
export function think(
  before: Blocker,
  ability: Ability,
  match: Match,
): { mind: Blocker; command: Command | null } {
  const { side } = before;
  const now = { puck: match.puck, opponentX: match.sliders[opponentOf(side)].x };
  const glimpses = [...before.glimpses.slice(-ability.lagTicks), now];
  const mind = { ...before, glimpses, dice: { ...before.dice }, ticksToThought: before.ticksToThought - 1 };
  const [seen] = glimpses;
  if (mind.ticksToThought > 0 || !seen || glimpses.length <= ability.lagTicks) return { mind, command: null };

  mind.ticksToThought = ability.thinkTicks;
  const wanted = decide(mind, ability, seen, match);
  if (!wanted) return { mind, command: null };
  const target = chaseTarget(wanted);
  if (target.x === mind.target?.x && target.y === mind.target.y) return { mind, command: null };
  mind.target = target;
  return { mind, command: { type: "chase", side, ...target } };
}

/** Where to go, or null to carry on. Of the match it reads only the layout and its own slider. */
function decide(mind: Blocker, ability: Ability, seen: Glimpse, match: Match): Point | null {
  const { side } = mind;
  const forward = forwardOf(side);
  const own = match.sliders[side];
  const lineAt = (depth: number): number => goalLineOf(side) + forward * depth;
  const present = new Forecast(seen.puck, surfaceOf(match));
  present.advance(ability.lagTicks);

  const arrival = present.crossing(lineAt(GUARD_DEPTH + TOUCHING), -forward);
  if (!arrival) {
    mind.reading = null;
    const { puck } = present;
    const isBehind = (own.y - puck.y) * forward > 0;
    // Going home through a puck that is on its way out would knock it into the goal.
    return isBehind
      ? { x: own.x, y: own.y }
      : { x: CENTRE.x + (puck.x - CENTRE.x) / 5, y: lineAt(GUARD_DEPTH) };
  }

  if (!mind.reading) {
    mind.reading = read(mind.dice, ability, arrival);
    if (chance(mind.dice, ability.freezes)) {
      mind.ticksToThought = FREEZE_TICKS;
      return null;
    }
  }
  const { reading } = mind;
  const meeting = (reading.drives && present.crossing(lineAt(reading.depth + TOUCHING), -forward)) || arrival;
  if (meeting.ticks === 0) return null;

  const meetingX = judge(meeting, reading, seen.puck, ability, match);
  const x = meetingX - aimOffset(reading, meetingX, seen.opponentX, match) * reachOf(match.setup.slider);
  if (!reading.drives) return { x, y: lineAt(reading.depth) };

  const ticksToLunge = meeting.ticks - Math.floor(LUNGE_UNITS / STRIDE);
  if (ticksToLunge <= 0) return { x, y: lineAt(reading.depth + LUNGE_UNITS) };
  mind.ticksToThought = Math.min(mind.ticksToThought, ticksToLunge);
  return { x, y: lineAt(reading.depth - LUNGE_UNITS) };
}

function read(dice: Dice, ability: Ability, arrival: Crossing): Reading {
  const hasTime = arrival.ticks > TICKS_PER_SECOND / 2;
  const drives = chance(dice, ability.drives) && hasTime;
  const aimed = chance(dice, ability.banks) ? "bank" : "straight";
  return {
    error: bell(dice) * ability.misjudgement,
    overlooksRebound: chance(dice, ability.overlooksRebound),
    shot: chance(dice, ability.aims) ? aimed : "block",
    drives,
    depth: drives ? ATTACK_DEPTH : GUARD_DEPTH,
  };
}

/** Where it believes the puck will arrive. Fast and slanting shots are harder to judge. */
function judge(meeting: Crossing, reading: Reading, puck: Puck, ability: Ability, match: Match): number {
  const straightOn = puck.x + (puck.vx * (meeting.ticks + ability.lagTicks)) / TICKS_PER_SECOND;
  const expected = reading.overlooksRebound && meeting.rebounds > 0 ? straightOn : meeting.x;
  const difficulty = (speedOf(puck) / PUCK_SPEED.easy) * (0.7 + Math.abs(puck.vx) / speedOf(puck));
  const margin = match.setup.slider / 2;
  return clamp(expected + reading.error * difficulty, -margin, RINK.width + margin);
}

/** The part of the slider, from -1 to 1, that sends the puck to the side of the goal where the defender is not. */
function aimOffset({ shot, depth }: Reading, fromX: number, defenderX: number, match: Match): number {
  if (shot === "block") return 0;
  const corner = Math.max(0, match.setup.goalWidth / 2 - 2 * PUCK_RADIUS);
  const goalX = CENTRE.x + (defenderX > CENTRE.x ? -corner : corner);
  // A bank is a straight shot at the goal's reflection in the nearer wall.
  const wallX = fromX < CENTRE.x ? PUCK_RADIUS : RINK.width - PUCK_RADIUS;
  const aimX = shot === "bank" ? 2 * wallX - goalX : goalX;
  const slope = (aimX - fromX) / (RINK.height - depth - TOUCHING);
  return clamp(slope / EDGE_SLOPE, -MAX_AIM_OFFSET, MAX_AIM_OFFSET);
}
