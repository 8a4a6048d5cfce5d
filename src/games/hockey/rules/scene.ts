import { pointInTenths, tenths, type Point } from "../../../engine/numbers";
import { creaseOf } from "./crease";
import { heatOf, MAX_HEAT } from "./heat";
import { hasMatchPoint, ROUND_TICKS, type LevelResult, type Match, type Phase } from "./match";
import { obstaclesOf } from "./physics/obstacles";
import { TICKS_PER_SECOND, type Box } from "./physics/rink";
import { aimOf, rollingTicks } from "./possession";
import type { Touch } from "./rally";
import { COUNTDOWN_TICKS } from "./referee";
import { bySide, opponentOf, SIDES, type BySide, type Level, type Side } from "./setup";

const IMPACT_TICKS = 5;
const COUNT_FROM = 3;

/** What is shown of a match. Replays store it, so it holds everything that tuning the rules could change. */
export interface Scene {
  phase: Phase["type"];
  /** The number in a countdown, or the ticks until any other wait is over. */
  count: number;
  /** Who has just scored, or just struck the puck. */
  hero: Side | null;
  /** How they struck it. */
  touch: Touch | null;
  level: Level;
  round: number;
  secondsLeft: number;
  score: BySide<number>;
  results: LevelResult[];
  matchPoint: Side[];
  puck: Point;
  sliders: BySide<Point>;
  obstacles: readonly Box[];
  /** How far the sliders must stay from their goal lines. */
  crease: number;
  /** The shot that is being lined up. */
  aim: Aim | null;
  /** How far the rally has heated up, in tenths of the most that it can. */
  heat: number;
}

export interface Aim {
  side: Side;
  /** Sideways units for each ten forward. */
  slope: number;
  secondsLeft: number;
  isServe: boolean;
}

export function sceneOf(match: Match): Scene {
  const { phase, level, round, score, results } = match;
  const hero = heroOf(match);
  const ticksLeft = "ticksLeft" in phase ? phase.ticksLeft : 0;
  return {
    phase: phase.type,
    count: phase.type === "countdown" ? Math.ceil((COUNT_FROM * ticksLeft) / COUNTDOWN_TICKS) : ticksLeft,
    hero,
    touch: hero && phase.type === "play" ? match.rally.lastTouch : null,
    level,
    round,
    secondsLeft: Math.ceil((ROUND_TICKS - match.roundTicks) / TICKS_PER_SECOND),
    score,
    results,
    matchPoint:
      phase.type === "banner" || phase.type === "over"
        ? []
        : SIDES.filter((side) => hasMatchPoint(match, side)),
    puck: pointInTenths(match.puck),
    sliders: bySide((side) => pointInTenths(match.sliders[side])),
    obstacles: obstaclesOf(match),
    crease: creaseOf(match.setup),
    aim: aimIn(match),
    heat: phase.type === "play" ? Math.round((10 * heatOf(match)) / MAX_HEAT) : 0,
  };
}

function heroOf({ phase, rally }: Match): Side | null {
  if (phase.type === "goal") return opponentOf(phase.toward);
  return phase.type === "play" && rally.ticksSinceHit < IMPACT_TICKS ? rally.lastStriker : null;
}

function aimIn({ possession, puck, sliders, setup }: Match): Aim | null {
  if (!possession || rollingTicks(possession) > 0) return null;
  const { side, ticksLeft, isServe } = possession;
  const slope = tenths(10 * aimOf(puck.x, sliders[side].x, setup.slider));
  return { side, slope, secondsLeft: Math.ceil(ticksLeft / TICKS_PER_SECOND), isServe };
}
