// The choice of a shot: at either corner or the middle, straight or off either wall.
import { between, type Dice } from "../../../../engine/dice";
import { lowest, type Point, type Range } from "../../../../engine/numbers";
import { Forecast } from "../forecast";
import type { Ice } from "../ice";
import { launch, type Puck } from "../puck";
import { CENTRE, forwardOf, goalLineOf, PUCK_RADIUS, RINK, TOUCHING } from "../rink";
import { opponentOf, type Side } from "../setup";
import { surfaceOf } from "../surface";
import type { Style } from "./style";

const CORNER_MARGIN = 2.5;
const WALLS = [PUCK_RADIUS, RINK.width - PUCK_RADIUS];
/** Worth, in units of room past the defender: of a habit, of being on goal, and at most of a whim. */
const WORTH = { habit: 50, onGoal: 20, whim: 4 };

export interface Chance {
  side: Side;
  from: Point;
  /** The slopes that can be struck. */
  slopes: Range;
  defender: Point;
}

/** The slope of the shot that passes the defender most widely, among those that the player likes. */
export function chooseShot(chance: Chance, liked: Style["shots"], ice: Ice, dice: Dice): number {
  const { side, from, slopes } = chance;
  const corner = Math.max(0, ice.setup.goalWidth / 2 - CORNER_MARGIN);
  const length = Math.abs(goalLineOf(opponentOf(side)) - from.y);
  const shots = [-1, 0, 1].flatMap((way) => {
    const goalX = CENTRE.x + way * corner;
    const straight = { aimX: goalX, kind: way < 0 ? "left" : way > 0 ? "right" : "middle" };
    // A bank is a straight shot at the goal's reflection in a wall.
    return [straight, ...WALLS.map((wallX) => ({ aimX: 2 * wallX - goalX, kind: "bank" }))];
  });
  const possible = shots
    .map(({ aimX, kind }) => ({ kind, slope: (aimX - from.x) / length }))
    .filter(({ slope }) => slope >= slopes.min && slope <= slopes.max);
  const worthOf = ({ kind, slope }: (typeof possible)[number]): number =>
    promiseOf(slope, chance, ice) + (kind === liked ? WORTH.habit : 0) + between(dice, 0, WORTH.whim);
  return lowest(possible, (shot) => -worthOf(shot))?.slope ?? 0;
}

/** Where a shot would go, if nobody touched it. */
export function pathOf(side: Side, { x, y }: Point, slope: number, ice: Ice): Forecast {
  const surface = surfaceOf(ice);
  const puck: Puck = { x, y, vx: 0, vy: 0 };
  launch(puck, slope, forwardOf(side), surface.pace);
  return new Forecast(puck, surface);
}

function promiseOf(slope: number, { side, from, defender }: Chance, ice: Ice): number {
  const forward = forwardOf(side);
  const path = pathOf(side, from, slope, ice);
  const gapAt = (past: number): number =>
    Math.abs((path.crossing(defender.y + forward * past, forward)?.x ?? defender.x) - defender.x);
  const isOnGoal = path.crossing(goalLineOf(opponentOf(side)) + forward * PUCK_RADIUS, forward) !== null;
  return Math.min(gapAt(-TOUCHING), gapAt(TOUCHING)) + (isOnGoal ? WORTH.onGoal : 0);
}
