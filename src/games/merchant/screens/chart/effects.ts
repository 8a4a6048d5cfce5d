import { distance, type Point } from "../../../../engine/numbers";
import { directionOf } from "../../../../graphics/shapes";
import type { Scene } from "../../rules/scene";
import { HEADINGS } from "./sprites";

/** In squares: the gap between the wake's marks, and a step so long that it is a seek. */
const WAKE_SPACING = 0.75;
const JUMP = 4;
const RIVAL_STEP = 1.5;
export const WAKE = { stages: 7, ticksPerStage: 10 };
const NORTH = 0.75 * HEADINGS;

interface Ripple extends Point {
  heading: number;
  age: number;
}

/** What a voyage's picture remembers between scenes. It moves on with the ticks, so a pause freezes it. */
export class Effects {
  heading = NORTH;
  pirateHeadings: number[] = [];
  rivalHeadings = new Map<string, number>();
  wake: Ripple[] = [];
  private last: Scene | null = null;
  private readonly rivalPlaces = new Map<string, Point>();
  private lastRipple: Point | null = null;

  advance(scene: Scene, ticks: number): void {
    const { last } = this;
    const { ship, pirates } = scene;
    const turn = scene.course?.turns[0];
    this.last = scene;
    if (turn && distance(turn, ship) > 0.3) this.heading = headingOf(ship, turn);
    this.pirateHeadings = pirates.map((pirate, index) => {
      const before = last?.pirates[index] ?? pirate;
      if (pirate.chasing) return headingOf(pirate, ship);
      return distance(before, pirate) > 0 ? headingOf(before, pirate) : (this.pirateHeadings[index] ?? 0);
    });
    for (const rival of scene.affairs?.rivals ?? []) {
      const before = this.rivalPlaces.get(rival.name);
      // A scene has places in half squares, so a shorter step would tell only eight headings, and jitter.
      if (before && distance(before, rival) < RIVAL_STEP) continue;
      this.rivalPlaces.set(rival.name, rival);
      if (before) this.rivalHeadings.set(rival.name, headingOf(before, rival));
    }

    const isUnbroken = last !== null && scene.port === null && distance(last.ship, ship) < JUMP;
    const aged = this.wake.map((ripple) => ({ ...ripple, age: ripple.age + ticks }));
    this.wake = isUnbroken ? aged.filter(({ age }) => age < WAKE.stages * WAKE.ticksPerStage) : [];
    if (!isUnbroken || !this.lastRipple) this.lastRipple = ship;
    if (distance(this.lastRipple, ship) < WAKE_SPACING) return;
    this.wake.push({ ...this.lastRipple, heading: this.heading, age: 0 });
    this.lastRipple = ship;
  }
}

const headingOf = (from: Point, to: Point): number =>
  directionOf({ x: to.x - from.x, y: to.y - from.y }, HEADINGS);
