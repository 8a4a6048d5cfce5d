// The throw at which a duel turned, as the champion sees it.
import { lowest, type Point } from "../../../engine/numbers";
import { slow } from "../../../engine/slow-work";
import type { Progress, Throw } from "./contest";
import { contestAfter, pointsOf } from "./game";
import { ABILITIES, bestThrow } from "./opponent";

/** On a larger board the champion sees too few of the circles to judge anybody. */
const MOST_CIRCLES = 60;

export interface TurningPoint {
  /** Counted from 1. */
  leg: number;
  /** Of that leg, up to the one that turned it, and what those before it had spoiled. */
  throws: Throw[];
  spoiled: number[][];
  better: Point;
  /** In points of lead. */
  cost: number;
}

/** The loser's dearest throw, or after a tie anybody's. Null if none of them cost anything. */
function findTurningPoint(progress: Progress): TurningPoint | null {
  const { setup, firstLeg = [], throws: lastLeg } = progress;
  const { circles } = setup.board;
  if (circles.length > MOST_CIRCLES) return null;
  const scores = pointsOf(progress);
  const slips = [firstLeg, lastLeg].flatMap((throws, leg) => {
    const { spoiled } = contestAfter(circles, throws);
    return throws.flatMap((dart, index) => {
      if (scores[dart.player - 1] !== Math.min(...scores)) return [];
      const darts = Math.min(ABILITIES.champion.foresight, throws.length - index);
      const best = bestThrow(circles, spoiled.slice(0, index), 2, darts);
      const reply = bestThrow(circles, spoiled.slice(0, index + 1), 2, darts - 1);
      const cost = leadIn(best.points) - (dart.points - leadIn(reply.points));
      if (cost <= 0 || !best.target) return [];
      return {
        leg: leg + 1,
        throws: throws.slice(0, index + 1),
        spoiled: spoiled.slice(0, index),
        better: best.target,
        cost,
      };
    });
  });
  return lowest(slips, ({ cost }) => -cost) ?? null;
}

const leadIn = ([own = 0, other = 0]: readonly number[]): number => own - other;

export const turningPointOf = slow("turning point", findTurningPoint, ({ setup, firstLeg, throws }) => [
  setup,
  firstLeg,
  throws,
]);
