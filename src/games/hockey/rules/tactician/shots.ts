// The choice of a shot: at one of five places across the goal, straight or off either wall.
import { between, type Dice } from "../../../../engine/dice";
import { lowest, sum, type Point, type Range } from "../../../../engine/numbers";
import { Forecast } from "../forecast";
import type { Ice } from "../physics/ice";
import { launch, reachOf, type Puck } from "../physics/puck";
import { CENTRE, forwardOf, goalLineOf, PUCK_RADIUS, RINK, TOUCHING } from "../physics/rink";
import { surfaceOf } from "../physics/surface";
import { opponentOf, type Side } from "../setup";
import type { Style } from "./style";

const CORNER_MARGIN = 2.5;
const WALLS = [PUCK_RADIUS, RINK.width - PUCK_RADIUS];
/** Worth, in units of room past the defender: of a habit, of being on goal or straight, and at most of a whim. */
const WORTH = { habit: 50, onGoal: 20, straight: 3, whim: 4 };

interface Chance {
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
  const shots = [-1, -0.5, 0, 0.5, 1].flatMap((way) => {
    const goalX = CENTRE.x + way * corner;
    // A bank is a straight shot at the goal's reflection in a wall. One off the wall beside its corner is hardly one.
    const banks = WALLS.filter((wallX) => way * (wallX - CENTRE.x) <= 0).map((wallX) => 2 * wallX - goalX);
    return [goalX, ...banks].map((aimX) => ({ slope: (aimX - from.x) / length, isBank: aimX !== goalX }));
  });
  const worthOf = ({ slope, isBank }: (typeof shots)[number]): number => {
    const { room, goalX } = prospectOf(slope, chance, ice);
    // An obstacle may turn it, so its side is the one at which it arrives.
    const kind = isBank
      ? "bank"
      : goalX !== null && Math.abs(goalX - CENTRE.x) > corner / 3 && (goalX < CENTRE.x ? "left" : "right");
    const bonuses = [
      kind === liked ? WORTH.habit : 0,
      goalX === null ? 0 : WORTH.onGoal,
      !isBank && room > reachOf(ice.setup.slider) ? WORTH.straight : 0,
    ];
    return room + sum(bonuses) + between(dice, 0, WORTH.whim);
  };
  const possible = shots.filter(({ slope }) => slope >= slopes.min && slope <= slopes.max);
  return lowest(possible, (shot) => -worthOf(shot))?.slope ?? 0;
}

/** Where a shot would go, if nobody touched it. */
export function pathOf(side: Side, { x, y }: Point, slope: number, ice: Ice): Forecast {
  const surface = surfaceOf(ice);
  const puck: Puck = { x, y, vx: 0, vy: 0 };
  launch(puck, slope, forwardOf(side), surface.pace);
  return new Forecast(puck, surface);
}

/** How widely a shot passes the defender, and where it enters the goal, if it does. */
function prospectOf(
  slope: number,
  { side, from, defender }: Chance,
  ice: Ice,
): { room: number; goalX: number | null } {
  const forward = forwardOf(side);
  const path = pathOf(side, from, slope, ice);
  const gapAt = (past: number): number =>
    Math.abs((path.crossing(defender.y + forward * past, forward)?.x ?? defender.x) - defender.x);
  const goal = path.crossing(goalLineOf(opponentOf(side)) + forward * PUCK_RADIUS, forward);
  return { room: Math.min(gapAt(-TOUCHING), gapAt(TOUCHING)), goalX: goal?.x ?? null };
}
