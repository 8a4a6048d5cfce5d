import { distance, itemAt, type Point } from "../../../engine/numbers";
import { hitAt, POINTS } from "../rules/board";
import type { Contest } from "../rules/contest";
import { colorsOf } from "../rules/effect";
import { Effort } from "../rules/solver/effort";
import { Targets } from "../rules/solver/targets";

/** Little enough that a key is never slow. */
const STEPS = 500_000;

/** Where Tab takes the aim: along the reds from left to right, then the yellows, then the greens. */
export function nextTarget({ setup, spoiled, aim }: Contest, step: number): Point | null {
  const { circles } = setup.board;
  const colors = colorsOf(circles, spoiled);
  const stops = [...circles.keys()]
    .filter((index) => colors[index] !== "Gray")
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
