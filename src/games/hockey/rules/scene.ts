import { pointInTenths, tenths, type Point } from "../../../engine/numbers";
import { creaseOf } from "./crease";
import { heatOf, MAX_HEAT } from "./heat";
import { hasMatchPoint, ROUND_TICKS, type LevelResult, type Match, type Phase } from "./match";
import { COUNTDOWN_TICKS } from "./opening";
import type { ShootOut } from "./physics/ice";
import { obstaclesOf } from "./physics/obstacles";
import { TICKS_PER_SECOND, TOUCHING, type Box } from "./physics/rink";
import { aimOf, rollingTicks } from "./possession";
import type { Touch } from "./rally";
import { styleOf } from "./rivals";
import { bySide, opponentOf, SIDES, type BySide, type Level, type Side } from "./setup";
import { bananaFrom, MEETING_Y, signatureShotOf } from "./signatures/shots";
import type { Signature } from "./signatures/signature";
import { soreSpotsOf } from "./tactician/learning";
import { pathOf } from "./tactician/shots";
import { standingIn, type TrickStanding } from "./trick-shots/trick";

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
  // The rest are there only when they apply, which in the rule sets of releases 1 and 2 is never.
  /** The signature that is acting on the puck. */
  signature?: Signature;
  /** True while the bottom slider is slowed by a smash. */
  isReeling?: boolean;
  /** Along each goal line: the places that a computer player has learnt to guard. */
  guarded?: BySide<number[]>;
  shootOut?: ShootOut;
  trickShots?: TrickStanding;
}

export interface Aim {
  side: Side;
  /** Sideways units for each ten forward. */
  slope: number;
  secondsLeft: number;
  isServe: boolean;
  /** The change in that slope, in each ten units forward. */
  bend?: number;
  /** Where a knife will arrive. */
  target?: Point;
}

export function sceneOf(match: Match): Scene {
  const { phase, level, round, score, results, rally, shootOut, trickShots } = match;
  const guarded = bySide((side) => guardedBy(side, match));
  const hero = heroOf(match);
  const ticksLeft = "ticksLeft" in phase ? phase.ticksLeft : 0;
  return {
    phase: phase.type,
    count: phase.type === "countdown" ? Math.ceil((COUNT_FROM * ticksLeft) / COUNTDOWN_TICKS) : ticksLeft,
    hero,
    touch: hero && phase.type !== "goal" ? rally.lastTouch : null,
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
    ...(rally.signature && { signature: rally.signature }),
    ...(match.sliders.bottom.reeling > 0 && { isReeling: true }),
    ...(guarded.top.length + guarded.bottom.length > 0 && { guarded }),
    ...(shootOut && { shootOut }),
    ...(trickShots && { trickShots: standingIn(trickShots) }),
  };
}

function guardedBy(side: Side, match: Match): number[] {
  const { computer, rules } = match.setup;
  const opponent = computer[side];
  return opponent ? soreSpotsOf(side, styleOf(opponent, rules), match).map(({ x }) => tenths(x)) : [];
}

function heroOf({ phase, rally }: Match): Side | null {
  if (phase.type === "goal") return opponentOf(phase.toward);
  return (phase.type === "play" || phase.type === "show") && rally.ticksSinceHit < IMPACT_TICKS
    ? rally.lastStriker
    : null;
}

function aimIn(match: Match): Aim | null {
  const { possession, puck, sliders, setup } = match;
  if (!possession || rollingTicks(possession) > 0) return null;
  const { side, ticksLeft, isServe } = possession;
  const slope = aimOf(puck.x, sliders[side].x, setup.slider);
  const aim = {
    side,
    slope: tenths(10 * slope),
    secondsLeft: Math.ceil(ticksLeft / TICKS_PER_SECOND),
    isServe,
  };
  const shot = signatureShotOf(setup, side);
  if (shot === "banana") {
    const banana = bananaFrom(puck, slope);
    return { ...aim, slope: tenths(10 * banana.slope), bend: tenths(100 * banana.bend) };
  }
  const arrival = shot === "knife" && pathOf(side, puck, slope, match).crossing(MEETING_Y + TOUCHING, 1);
  return arrival ? { ...aim, target: pointInTenths({ x: arrival.x, y: MEETING_Y + TOUCHING }) } : aim;
}
