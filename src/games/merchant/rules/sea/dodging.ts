// How a computer's steersman keeps out of storms.
import { distance, itemAt, lowest, magnitude, type Point, sum } from "../../../../engine/numbers";
import type { Voyage } from "../voyage";
import { landfall, middleOf, type Chart } from "../world";
import { coverAfter, nearestStorm, type Cloud } from "./clouds";
import { SHIP_SPEED } from "./monsoon";
import { toward } from "./pilot";
import { seaDistance } from "./survey";
import { wayBetween } from "./ways";

/** Squares to keep from a storm, and from where it will be after each of these days. */
const SEA_ROOM = 2.8;
const FORECASTS = [
  { days: 0, weight: 40 },
  { days: 5, weight: 6 },
  { days: 11, weight: 6 },
];
const HEADINGS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y }))).filter(({ x, y }) => x || y);

/** 0 at a point that is safe. Without `later`, only the present counts. */
export type Danger = (point: Point, later?: boolean) => number;

export function dangerFrom(clouds: readonly Cloud[]): Danger {
  const storms = clouds.filter(({ storm }) => storm);
  const skies = FORECASTS.map(({ days, weight }) => ({
    weight,
    sky: storms.map((storm) => coverAfter(storm, days)),
  }));
  return (point, later = true) =>
    sum(
      skies.slice(0, later ? undefined : 1).map(({ sky, weight }) => {
        const way = nearestStorm(sky, point, SEA_ROOM);
        const depth = way ? SEA_ROOM - magnitude(way.x, way.y) : 0;
        return weight * depth * depth;
      }),
    );
}

/** The place, in a straight line from the ship, that is safest and then nearest to the harbour. */
export function refugeFrom(danger: Danger, chart: Chart, ship: Point, harbour: Point): Point {
  const places = [1, 2, 4, 7]
    .flatMap((reach) =>
      HEADINGS.map(({ x, y }) => middleOf({ x: ship.x + reach * x, y: ship.y + reach * y })),
    )
    .filter((place) => !landfall(chart, ship, place));
  const cost = (place: Point): number =>
    danger(place) +
    sum([1, 2.5].map((reach) => danger(toward(ship, place, reach), false))) +
    seaDistance(chart, place, harbour);
  return lowest([middleOf(ship), ...places], cost) ?? ship;
}

/** A way is sounded every so many squares, and each sounding that a storm will be on costs so many days. */
const SOUNDING = { squares: 3, days: 4 };

/** A guess at the days that storms will add to the way between two ports, for a ship that leaves now. */
export function stormDelay({ setup: { world }, clouds }: Voyage, from: number, to: number): number {
  const storms = clouds.filter(({ storm }) => storm);
  let [here, days, delay] = [middleOf(itemAt(world.ports, from)), 0, 0];
  for (const turn of storms.length > 0 ? wayBetween(world, from, to) : []) {
    while (here !== turn) {
      const next = toward(here, turn, SOUNDING.squares);
      const share = distance(here, next) / SOUNDING.squares;
      days += distance(here, next) / SHIP_SPEED;
      if (
        nearestStorm(
          storms.map((storm) => coverAfter(storm, days)),
          next,
          SEA_ROOM,
        )
      )
        delay += share * SOUNDING.days;
      here = next;
    }
  }
  return delay;
}
