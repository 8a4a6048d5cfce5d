import { distance, itemAt, pointInTenths, type Point } from "../../../engine/numbers";
import { dayAt, TICKS_PER_SECOND } from "./calendar";
import { extrasSceneOf, type ExtrasScene } from "./extras-scene";
import type { News, Quote } from "./port/market";
import { LOOKOUT_RANGE } from "./port/shipyard";
import { offerOf, proceedsOf } from "./port/trade";
import { coverOf, nearestStorm, STORM_CLOSE, STORM_WARNING, type Cover } from "./sea/clouds";
import { windAt, type Wind } from "./sea/monsoon";
import { has } from "./ship";
import { unitsAboard, type Ending, type Voyage } from "./voyage";
import { compassOf, seasonDay } from "./world";

const MESSAGE_TICKS = 6 * TICKS_PER_SECOND;

/** One line of the price list. */
export interface Listing extends Quote {
  held: number;
  /** For each unit held. */
  paid: number;
  /** From selling them all now. */
  profit: number;
}

export type Rumour = Pick<News, "kind" | "port" | "good" | "lastDay">;

/** All that a player can see of a voyage. */
export interface Scene {
  day: number;
  money: number;
  held: number;
  capacity: number;
  wind: Wind;
  ship: Point;
  course: { turns: Point[]; aground: boolean } | null;
  clouds: Cover[];
  pirates: (Point & { chasing: boolean })[];
  port: number | null;
  listings: Listing[];
  news: Rumour[];
  message: { text: string; bad: boolean } | null;
  warning: string | null;
  ending: Ending | null;
  isHurried: boolean;
  affairs: ExtrasScene | null;
}

export function sceneOf(voyage: Voyage): Scene {
  const { ticks, ship, course, port, message, money, capacity, ending } = voyage;
  const day = dayAt(ticks);
  const clouds = voyage.clouds.map(coverOf);
  const isFresh = message && ticks - message.tick < MESSAGE_TICKS;
  return {
    day,
    money,
    held: unitsAboard(voyage),
    capacity,
    wind: windAt(ship, seasonDay(voyage.setup.world, day)),
    // Rounded down, so that the ship is drawn in the very square that the rules have it in.
    ship: { x: Math.floor(ship.x * 10) / 10, y: Math.floor(ship.y * 10) / 10 },
    course: course && { turns: course.turns.map(pointInTenths), aground: course.aground },
    clouds,
    pirates: voyage.pirates.map(({ x, y, chasing }) => ({
      x: Math.floor(x * 2) / 2,
      y: Math.floor(y * 2) / 2,
      chasing,
    })),
    port,
    listings: port === null ? [] : voyage.cargo.map((_, good) => listingOf(voyage, port, good)),
    news: voyage.market.news
      .filter(({ heard }) => heard)
      .map(({ kind, port, good, lastDay }) => ({ kind, port, good, lastDay })),
    message: isFresh ? { text: message.text, bad: message.bad } : null,
    warning: ending ? null : warningOf(voyage, clouds),
    ending,
    isHurried: voyage.haste !== null,
    affairs: extrasSceneOf(voyage),
  };
}

function listingOf(voyage: Voyage, port: number, good: number): Listing {
  const { units, cost } = itemAt(voyage.cargo, good);
  const profit = proceedsOf(voyage, port, good, units) - cost;
  return {
    ...offerOf(voyage, port, good),
    held: units,
    paid: units > 0 ? Math.round(cost / units) : 0,
    profit,
  };
}

function warningOf(voyage: Voyage, clouds: Cover[]): string | null {
  const { ship, course, pirates } = voyage;
  const storm = nearestStorm(clouds, ship, has(voyage, "lookout") ? LOOKOUT_RANGE : STORM_WARNING);
  const gap = storm ? Math.round(distance(storm, { x: 0, y: 0 })) : Infinity;
  if (storm && gap <= 1) return "STORM overhead!";
  if (storm && gap < STORM_CLOSE) return `STORM close by, to the ${compassOf(storm.x, storm.y)}!`;
  if (course?.aground) return "This course runs AGROUND!";
  if (storm) return `Storm ${gap} squares to the ${compassOf(storm.x, storm.y)}.`;
  const pirate = pirates.find(({ chasing }) => chasing);
  return pirate
    ? `Pirates give chase from the ${compassOf(pirate.x - ship.x, pirate.y - ship.y) || "stern"}!`
    : null;
}
