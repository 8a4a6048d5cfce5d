import { clamp, distance, itemAt, type Point } from "../../../engine/numbers";
import { contains } from "../../../graphics/viewport";
import type { Pointer, Size } from "../../../terminal/events";
import { colorsOf, hitAt, POINTS } from "../rules/board";
import type { Aim, Contest } from "../rules/contest";
import { mayLand } from "../rules/goals/in-play";
import { RULES } from "../rules/rule-sets";
import { goalOf } from "../rules/setup";
import { Effort } from "../rules/solver/effort";
import { Targets } from "../rules/solver/targets";
import type { BoardViewport } from "./board/board-viewport";
import type { BoothView } from "./booth-view";

/** Little enough that a key is never slow. */
const STEPS = 500_000;

/** Where Tab takes the aim: along the reds from left to right, then the yellows, then the greens, and the grays where a goal has a use for them. */
export function nextTarget(contest: Contest, step: number): Point | null {
  const { setup, spoiled, aim } = contest;
  const { circles } = setup.board;
  const colors = colorsOf(circles, spoiled);
  const stops = [...circles.keys()]
    .filter((index) =>
      goalOf(setup).type === "score" ? colors[index] !== "Gray" : mayLand(contest, itemAt(circles, index)),
    )
    .sort((first, second) => {
      const [a, b] = [itemAt(circles, first), itemAt(circles, second)];
      return step * (POINTS[b.color] - POINTS[a.color] || a.x - b.x || b.y - a.y);
    });
  const targets = new Targets(circles, new Effort(STEPS));
  const under = hitAt(circles, aim);
  const here = stops.includes(under) ? targets.on(under) : null;
  const next = here && distance(here, aim) === 0 ? stops.indexOf(under) + 1 : 0;
  const stop = [...stops.slice(next), ...stops.slice(0, next)].find((index) => targets.on(index));
  return stop === undefined ? null : targets.on(stop);
}

const WHEEL_ZOOMS: Readonly<Record<string, number | undefined>> = { "wheel-up": 2, "wheel-down": 0.5 };

/** Turns the arrows and the mouse into a place on the board. It is made afresh for each event. */
export class Aiming {
  constructor(
    private readonly contest: Contest,
    private readonly view: BoothView,
    private readonly size: Size,
    private readonly send: (aim: Aim) => void,
  ) {}

  /** Returns false if the mouse is off the board. */
  pointer({ action, column, row, exact }: Pointer): boolean {
    const { viewport } = this;
    if (!contains(viewport.area, column, 2 * row)) return false;
    const point =
      exact && !this.snapsToBlocks ? viewport.toWorld(exact) : viewport.pointAt(column, 2 * row + 1);
    this.zoom(WHEEL_ZOOMS[action] ?? null, point);
    return true;
  }

  aimAt({ x, y }: Point): void {
    const grain = this.snapsToBlocks ? this.viewport.grain : 0;
    const { aim } = this.contest;
    if (aim.x !== x || aim.y !== y || aim.grain !== grain) this.send({ x, y, grain });
  }

  private get viewport(): BoardViewport {
    return this.view.viewportFor(this.size);
  }

  private get snapsToBlocks(): boolean {
    return RULES[this.contest.setup.rules].snapsToBlocks;
  }

  /** Moves the aim by a step that the window has no say in, unless darts snap to it. */
  nudge(step: Point): void {
    const { viewport } = this;
    const { aim } = this.contest;
    const [block, stride] = [viewport.blockOf(aim), this.view.standardGrain];
    this.follow(
      this.snapsToBlocks
        ? viewport.pointAt(block.x + step.x, block.y + step.y)
        : { x: aim.x + step.x * stride, y: aim.y - step.y * stride },
    );
  }

  hop(step: number): void {
    const target = nextTarget(this.contest, step);
    if (target) this.follow(target);
  }

  /** The view follows the aim, as far as the board's edge. */
  private follow(point: Point): void {
    const { x, y } = this.viewport.blockOf(point);
    const { left, right, bottom, top } = this.view.bounds;
    if (contains(this.viewport.area, x, y)) this.aimAt(point);
    else if (point.x === clamp(point.x, left, right) && point.y === clamp(point.y, bottom, top))
      this.zoom(1, point);
  }

  zoom(factor: number | null, point: Point = this.contest.aim): void {
    if (factor !== null) this.view.look(factor, point);
    this.aimAt(point);
  }
}
