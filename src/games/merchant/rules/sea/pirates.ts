import { between, type Dice } from "../../../../engine/dice";
import { distance, lowest, type Point } from "../../../../engine/numbers";
import { TICKS_PER_DAY } from "../calendar";
import { isSea, landfall, middleOf, type Chart, type World } from "../world";
import { SHIP_SPEED, speedToward, WIND_EFFECT } from "./monsoon";
import { toward } from "./pilot";

/** In squares: how far from their lair they patrol and chase, how far they see, and how near they board. */
const PATROL = 5;
const LEASH = 8;
export const SIGHT = 6;
const BOARDING = 0.9;
/** Of a plain ship's speed on the same heading. Running straight away from slow ones always works. */
export const CHASING_SPEEDS = { slow: 0.6, swift: 1.1 };
const PATROL_SPEED = (SHIP_SPEED * (1 - WIND_EFFECT)) / 2;
const SATED_TICKS = 40 * TICKS_PER_DAY;
export const PLUNDER_SHARE = 1 / 4;

export interface Pirate extends Point {
  lair: Point;
  waypoint: Point;
  chasing: boolean;
  satedTicks: number;
}

const SOUNDINGS = [-3, 0, 3].flatMap((x) => [-3, 0, 3].map((y) => ({ x, y })));

/** The square of sea in sight of a harbour, about `gap` squares from it, that has the most sea room. */
export function offing(chart: Chart, harbour: Point, gap: number): Point {
  const from = middleOf(harbour);
  const squares: Point[] = [];
  for (let y = from.y - gap; y <= from.y + gap; y++) {
    for (let x = from.x - gap; x <= from.x + gap; x++) {
      if (Math.abs(distance(from, { x, y }) - gap) < 0.6 && !landfall(chart, from, { x, y }))
        squares.push({ x, y });
    }
  }
  const landAround = ({ x, y }: Point): number =>
    SOUNDINGS.filter((step) => !isSea(chart, x + step.x, y + step.y)).length;
  return lowest(squares, landAround) ?? from;
}

export function firstPirates({ chart, ports }: World): Pirate[] {
  return ports
    .filter(({ pirates }) => pirates)
    .map((port) => offing(chart, port, PATROL + 1))
    .map((lair) => ({ ...lair, lair, waypoint: lair, chasing: false, satedTicks: 0 }));
}

/** One tick. `prey` is the merchant, if at sea with something to steal. */
export function prowl(
  pirate: Pirate,
  prey: Point | null,
  chart: Chart,
  day: number,
  dice: Dice,
  speed: number,
): Pirate {
  const { lair } = pirate;
  const satedTicks = Math.max(0, pirate.satedTicks - 1);
  const sees = prey && satedTicks === 0 && distance(pirate, prey) < SIGHT && distance(lair, prey) < LEASH;
  if (sees && !landfall(chart, pirate, prey)) {
    const { x, y } = toward(pirate, prey, (speed * speedToward(pirate, prey, day)) / TICKS_PER_DAY);
    return { x, y, lair, waypoint: pirate.waypoint, chasing: true, satedTicks };
  }

  const next = toward(pirate, pirate.waypoint, PATROL_SPEED / TICKS_PER_DAY);
  if (next !== pirate.waypoint && !landfall(chart, pirate, next)) {
    return { x: next.x, y: next.y, lair, waypoint: pirate.waypoint, chasing: false, satedTicks };
  }
  const waypoint = { x: lair.x + between(dice, -PATROL, PATROL), y: lair.y + between(dice, -PATROL, PATROL) };
  return { x: pirate.x, y: pirate.y, lair, waypoint, chasing: false, satedTicks };
}

export const boards = (pirate: Pirate, ship: Point): boolean =>
  pirate.chasing && distance(pirate, ship) < BOARDING;

export const sated = (pirate: Pirate): Pirate => ({ ...pirate, chasing: false, satedTicks: SATED_TICKS });
