// The last goal of a match again, as scenes to be shown one a tick.
import type { Point } from "../../../../engine/numbers";
import type { Scene } from "../../rules/scene";
import { bySide, type Side } from "../../rules/setup";

/** How much of the last rally is kept, and how many times more slowly it is shown. */
export const REPLAYED_TICKS = 90;
const SLOWER = 3;
const CELEBRATION_TICKS = 60;
const LINGERING_TICKS = 30;

export function celebrationOf(last: Scene, scorer: Side): Scene[] {
  return Array.from({ length: CELEBRATION_TICKS }, (_, tick) => ({
    ...last,
    phase: "goal",
    hero: scorer,
    count: CELEBRATION_TICKS - tick,
  }));
}

export function slowReplayOf(rally: readonly Scene[], last: Scene): Scene[] {
  const scenes = rally.flatMap((scene, tick) => {
    const next = rally[tick + 1] ?? last;
    return Array.from({ length: SLOWER }, (_, step) => ({
      ...scene,
      puck: partWay(scene.puck, next.puck, step / SLOWER),
      sliders: bySide((side) => partWay(scene.sliders[side], next.sliders[side], step / SLOWER)),
    }));
  });
  return [...scenes, ...Array<Scene>(LINGERING_TICKS).fill({ ...last, phase: "play" })];
}

function partWay(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}
