import { clamp, magnitude, type Point } from "../../engine/numbers";
import type { Easing } from "../../table/joining/joinable";
import type { Hockey } from "./rules/game";
import type { Match } from "./rules/match";
import { PUCK_RADIUS, RINK } from "./rules/physics/rink";
import { bySide, SIDES } from "./rules/setup";

/** Nine tenths of a correction are made in 110 ms. */
const KEPT_EACH_TICK = 0.7;
/** In units. No look can show less. */
const UNSEEN = 0.05;
const NONE: Point = { x: 0, y: 0 };

/** How far from its true place one thing is shown. */
class Offset {
  private by = NONE;

  add(was: Point, is: Point): void {
    this.by = { x: this.by.x + was.x - is.x, y: this.by.y + was.y - is.y };
  }

  shrink(): void {
    const { x, y } = this.by;
    this.by = magnitude(x, y) < UNSEEN ? NONE : { x: KEPT_EACH_TICK * x, y: KEPT_EACH_TICK * y };
  }

  /** `reach` is half the thing's width, which stays between the side walls. */
  applyTo<Thing extends Point>(thing: Thing, reach: number): Thing {
    if (this.by === NONE) return thing;
    const x = clamp(thing.x + this.by.x, reach, RINK.width - reach);
    return { ...thing, x, y: clamp(thing.y + this.by.y, 0, RINK.height) };
  }
}

export class MatchEasing implements Easing<Hockey> {
  private readonly puck = new Offset();
  private readonly sliders = bySide(() => new Offset());

  correct(was: Match, is: Match): void {
    // A puck that has been taken away for a serve does not slide there.
    if (was.phase.type === is.phase.type) this.puck.add(was.puck, is.puck);
    for (const side of SIDES) this.sliders[side].add(was.sliders[side], is.sliders[side]);
  }

  tick(): void {
    this.puck.shrink();
    for (const side of SIDES) this.sliders[side].shrink();
  }

  applyTo(match: Match): Match {
    return {
      ...match,
      puck: this.puck.applyTo(match.puck, PUCK_RADIUS),
      sliders: bySide((side) => this.sliders[side].applyTo(match.sliders[side], match.setup.slider / 2)),
    };
  }
}
