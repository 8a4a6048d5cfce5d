// A drawn match against a rival is settled by aimed shots, in turn: three each, and then until only one scores.
import { leaderOf, type Match } from "./match";
import type { ShootOut } from "./physics/ice";
import { scorerOf } from "./physics/physics";
import { forwardOf, TICKS_PER_SECOND } from "./physics/rink";
import { POSSESSION_TICKS } from "./possession";
import { RULES } from "./rule-sets";
import { stopPuck } from "./serve";
import { asRival, bySide, opponentOf, SIDES, type Side } from "./setup";

export const SHOTS_EACH = 3;
/** So that every match ends. One that is still level then is drawn. */
export const MOST_SHOTS_EACH = 20;
const WAIT_TICKS = { first: 150, later: 75 };
/** A shot that is still on its way by then is pinned against something. */
const LONGEST_SHOT_TICKS = 3 * TICKS_PER_SECOND;

export const needsShootOut = ({ setup, score }: Match): boolean =>
  RULES[setup.rules].shootOut && asRival(setup.computer.top) !== null && leaderOf(score) === "draw";

/** The player shoots first. */
const shooterIn = ({ top, bottom }: ShootOut): Side => (bottom.length > top.length ? "top" : "bottom");

export function awaitShot(match: Match, shootOut: ShootOut): void {
  const ticksLeft = shootOut.bottom.length === 0 ? WAIT_TICKS.first : WAIT_TICKS.later;
  match.shootOut = shootOut;
  match.phase = { type: "shoot-out", ticksLeft, toward: shooterIn(shootOut) };
  match.possession = null;
  stopPuck(match, scorerOf(match.puck) !== null);
}

/** With the shot in play added, once it is in or has been stopped. Null until then. */
export function afterShot({ puck, possession, rally }: Match, shootOut: ShootOut): ShootOut | null {
  const shooter = shooterIn(shootOut);
  const isGoal = scorerOf(puck) === shooter;
  const isOnItsWay =
    puck.vy * forwardOf(shooter) > 0 && rally.ticksSinceHit < LONGEST_SHOT_TICKS + POSSESSION_TICKS;
  if (possession?.side === shooter || (isOnItsWay && !isGoal)) return null;
  return { ...shootOut, [shooter]: [...shootOut[shooter], isGoal] };
}

/** What each side will have had, once this pair is over. */
export const shotsEachIn = ({ bottom }: ShootOut): number => Math.max(SHOTS_EACH, bottom.length);

/** As soon as the shots that are left cannot change it. */
export function shootOutWinner(shootOut: ShootOut): Side | null {
  const shots = shotsEachIn(shootOut);
  const goals = bySide((side) => shootOut[side].filter(Boolean).length);
  const mostFor = (side: Side): number => goals[side] + shots - shootOut[side].length;
  return SIDES.find((side) => goals[side] > mostFor(opponentOf(side))) ?? null;
}
