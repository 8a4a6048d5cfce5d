// Judges storms as a player does: by where they are drawn, and which way they have been seen to drift.
import { magnitude, type Point } from "../../src/engine/numbers";
import type { Scene } from "../../src/games/merchant/rules/scene";
import { nearestStorm, type CloudShape, type Cover } from "../../src/games/merchant/rules/sea/clouds";
import type { Danger } from "../../src/games/merchant/rules/sea/dodging";

/** Squares to keep from a storm, and from where it will be after drifting each of these distances. */
const SEA_ROOM = 2.8;
const FORECAST = [3, 6];

export class Lookout {
  private readonly firstSeen = new WeakMap<CloudShape, Point>();

  dangerIn({ clouds }: Scene, forecasts: boolean): Danger {
    const storms = clouds.filter(({ storm }) => storm);
    const coming = forecasts ? storms.flatMap((storm) => this.forecast(storm)) : [];
    const squeeze = (sky: Cover[], point: Point): number => {
      const way = nearestStorm(sky, point, SEA_ROOM);
      return way ? (SEA_ROOM - magnitude(way.x, way.y)) ** 2 : 0;
    };
    return (point, later = true) => 40 * squeeze(storms, point) + (later ? 6 * squeeze(coming, point) : 0);
  }

  private forecast(storm: Cover): Cover[] {
    const first = this.firstSeen.get(storm.shape) ?? { x: storm.left, y: storm.top };
    this.firstSeen.set(storm.shape, first);
    const [dx, dy] = [storm.left - first.x, storm.top - first.y];
    const gone = magnitude(dx, dy);
    if (gone < 2) return [];
    return FORECAST.map((gap) => ({
      ...storm,
      left: storm.left + Math.round((gap * dx) / gone),
      top: storm.top + Math.round((gap * dy) / gone),
    }));
  }
}
