import { Forecast } from "./forecast";
import type { Ice } from "./physics/ice";
import { speedOf, type Puck } from "./physics/puck";
import { forwardOf, goalLineOf, PUCK_RADIUS, RINK } from "./physics/rink";
import { surfaceOf } from "./physics/surface";
import type { Hit, Touch } from "./rally";
import { bySide, opponentOf, type BySide, type Side } from "./setup";

/** Touches closer together than this are one hit. */
const ONE_HIT_TICKS = 15;

export interface Stats {
  shots: BySide<number>;
  saves: BySide<number>;
  longestRally: number;
  /** Units a second. */
  fastestShot: BySide<number>;
  touches: BySide<Record<Touch, number>>;
  /** How many of a side's goals went in at each stretch of the far edge, from x = 0. */
  goalMap: BySide<number[]>;
}

export const GOAL_MAP_STRETCHES = 8;

/** A unit is taken for half a metre. */
export const kilometresAnHour = (unitsASecond: number): number => Math.round(1.8 * unitsASecond);

export function noStats(): Stats {
  return {
    shots: bySide(() => 0),
    saves: bySide(() => 0),
    longestRally: 0,
    fastestShot: bySide(() => 0),
    touches: bySide(() => ({ block: 0, angled: 0, drive: 0, cushion: 0, aimed: 0 })),
    goalMap: bySide(() => Array<number>(GOAL_MAP_STRETCHES).fill(0)),
  };
}

/** Adds a hit to the rally and the statistics. A cushion and the shot after it are one hit of the rally. */
export function countHit(match: Ice & { stats: Stats }, { side, touch }: Hit, puckWas: Puck): void {
  const { rally, puck } = match;
  const stats = (match.stats = structuredClone(match.stats));
  const isShot = puck.vy * forwardOf(side) > 0;
  const isCushion = touch === "cushion";
  if (isShot) stats.fastestShot[side] = Math.max(stats.fastestShot[side], speedOf(puck));

  if (touch === "aimed" || rally.lastStriker !== side || rally.ticksSinceHit > ONE_HIT_TICKS) {
    const inTheNet = goalLineOf(side) - forwardOf(side) * PUCK_RADIUS;
    const wasGoalBound =
      new Forecast(puckWas, surfaceOf(match)).crossing(inTheNet, -forwardOf(side)) !== null;
    if (isShot) stats.shots[side]++;
    if ((isShot || isCushion) && wasGoalBound && rally.lastStriker === opponentOf(side)) stats.saves[side]++;
    if (touch && (isShot || isCushion)) stats.touches[side][touch]++;
    if (!isCushion) stats.longestRally = Math.max(stats.longestRally, ++rally.hits);
  }
  rally.lastStriker = side;
  rally.lastTouch = touch;
  if (isShot || isCushion) rally.aimedBy = touch === "aimed" ? side : null;
  rally.ticksSinceHit = 0;
}

export function withGoalMapped(stats: Stats, scorer: Side, x: number): Stats {
  const stretch = Math.floor((x / RINK.width) * GOAL_MAP_STRETCHES);
  const counts = stats.goalMap[scorer].map((count, index) => count + Number(index === stretch));
  return { ...stats, goalMap: { ...stats.goalMap, [scorer]: counts } };
}
