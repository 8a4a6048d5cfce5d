// Whether a trick shot is a good one, and how it is made.
import type { Point } from "../../../../engine/numbers";
import { Forecast } from "../forecast";
import { scorerOf, SUBSTEPS } from "../physics/physics";
import { launch, type Surface } from "../physics/puck";
import { CENTRE, PUCK_RADIUS, TICKS_PER_SECOND } from "../physics/rink";
import { AIM, AIM_SLOPE, AIMED_BOOST } from "../possession";
import { gapToKeeper, keeperAt, type Keeper, type Route, type Trick } from "./trick";

/** Taps of Left aim right, and count as more than 0. */
const TAPS = [-4, -3, -2, -1, 1, 2, 3, 4];
const MOST_AIMS = 2;
/** An aim must still go in if it is out by so much of a slope. */
const SLACK = 0.02;
const LONGEST_FLIGHT_TICKS = 2 * TICKS_PER_SECOND;
/** The keeper leaves the way open for at least half a second, which no link's delay spoils, but not for most of the time. */
const OPENING = { leastTicks: 30, mostShare: 0.45, margin: 0.2 };

interface Flight {
  places: Point[];
  walls: number;
  obstacles: number;
}

const REBOUNDS: Record<Route, Omit<Flight, "places">> = {
  direct: { walls: 0, obstacles: 0 },
  wall: { walls: 1, obstacles: 0 },
  gap: { walls: 1, obstacles: 0 },
  rail: { walls: 0, obstacles: 1 },
  double: { walls: 1, obstacles: 1 },
};

const follows = ({ walls, obstacles }: Flight, route: Route): boolean =>
  walls === REBOUNDS[route].walls && obstacles === REBOUNDS[route].obstacles;

/** With no keeper. Null unless it goes in. */
function flightOf(from: Point, slope: number, surface: Surface): Flight | null {
  const start = { ...from, vx: 0, vy: 0 };
  launch(start, slope, -1, surface.pace * (1 + AIMED_BOOST));
  const forecast = new Forecast(start, surface, SUBSTEPS);
  const { puck } = forecast;
  const flight: Flight = { places: [], walls: 0, obstacles: 0 };
  while (!scorerOf(puck)) {
    if (puck.vy >= 0 || flight.places.length > LONGEST_FLIGHT_TICKS) return null;
    if (forecast.advance(1) > 0)
      flight[Math.abs(puck.x - CENTRE.x) > CENTRE.x - 2 * PUCK_RADIUS ? "walls" : "obstacles"]++;
    flight.places.push({ x: puck.x, y: puck.y });
  }
  return flight;
}

/** The ticks of the keeper's pattern at which the puck may leave: the longest run of them, and their share of all. */
function openingFor({ places }: Flight, keeper: Keeper): { first: number; ticks: number; share: number } {
  const isOpenAt = (leaves: number): boolean =>
    places.every((place, tick) => gapToKeeper(place, keeperAt(keeper, leaves + tick + 1)) > OPENING.margin);
  const open = Array.from({ length: keeper.periodTicks }, (_, tick) => isOpenAt(tick));
  let [longest, run] = [{ first: 0, ticks: 0 }, 0];
  for (const [tick, isOpen] of [...open, ...open].entries()) {
    run = isOpen ? run + 1 : 0;
    if (run > longest.ticks) longest = { first: tick + 1 - run, ticks: run };
  }
  return { ...longest, share: open.filter(Boolean).length / open.length };
}

export interface Solution {
  taps: number;
  /** The puck must leave within so many ticks of this one, or of the same in a later turn of the keeper's. */
  firstTick: number;
  ticks: number;
}

/** Null unless a straight shot misses, one or two aims go in by the trick's route and no other, and timing matters. */
export function solutionOf(trick: Trick, from: Point, surface: Surface): Solution | null {
  const flightAt = (taps: number, error = 0): Flight | null =>
    flightOf(from, taps * AIM.tap * AIM_SLOPE + error, surface);
  if (flightAt(0)) return null;
  const aims: { taps: number; flight: Flight }[] = [];
  for (const taps of TAPS) {
    const flight = flightAt(taps);
    if (flight && (aims.length === MOST_AIMS || !follows(flight, trick.route))) return null;
    if (flight) aims.push({ taps, flight });
  }
  const openings = aims.map(({ taps, flight }) => ({ taps, ...openingFor(flight, trick.keeper) }));
  if (openings.some(({ share }) => share > OPENING.mostShare)) return null;
  const fair = openings.find(
    ({ taps, ticks }) => ticks >= OPENING.leastTicks && flightAt(taps, SLACK) && flightAt(taps, -SLACK),
  );
  return fair ? { taps: fair.taps, firstTick: fair.first, ticks: fair.ticks } : null;
}
