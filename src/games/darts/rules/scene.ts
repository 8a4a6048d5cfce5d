import { tenths, type Point } from "../../../engine/numbers";
import {
  CHANGE_OF_LEGS_TICKS,
  isBetweenLegs,
  isLegOver,
  LANDING_TICKS,
  sightOf,
  type Contest,
  type Throw,
} from "./contest";
import { BREATH, type Hand } from "./sway";

/** What is shown of a contest. The board itself is in the setup. */
export interface Scene {
  throws: Throw[];
  spoiled: number[][];
  firstLeg?: Throw[];
  /** Where the hand is aimed, and where it has swayed to. Null at the prompt. */
  aim: Point | null;
  sight: Point | null;
  /** Falls from 1 to 0 while the last dart lands. */
  landing: number;
  breath: Hand["breath"];
  /** The share of this stage of the breath that is left. */
  breathLeft: number;
}

export function sceneOf(contest: Contest): Scene {
  const { setup, throws, spoiled, firstLeg, aim, hand, landingTicks } = contest;
  const aiming = setup.hand !== "typed" && !isLegOver(contest);
  const resting = isBetweenLegs(contest) ? CHANGE_OF_LEGS_TICKS - LANDING_TICKS : 0;
  return {
    throws,
    spoiled,
    ...(firstLeg && { firstLeg }),
    aim: aiming ? { x: aim.x, y: aim.y } : null,
    sight: aiming ? sightOf(contest) : null,
    landing: Math.ceil((10 * Math.max(0, landingTicks - resting)) / LANDING_TICKS) / 10,
    breath: hand.breath,
    breathLeft: hand.breath === "easy" ? 1 : tenths(hand.breathTicksLeft / BREATH[hand.breath].ticks),
  };
}
