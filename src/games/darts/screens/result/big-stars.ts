import { solid, type Shape } from "../../../../graphics/drawing";
import type { Area } from "../../../../graphics/viewport";
import { MOST_STARS } from "../../progress/stars";

/** Dots, in half blocks. A polygon this small would not come out even. */
const STAR = ["...#...", "..###..", "#######", ".#####.", "..###..", ".##.##.", ".#...#."];
const PITCH = 8;
export const STAR_ROWS = 4;
const [EARNED, MISSING] = [solid("accent", 1, "*"), { ...solid("grayShade", 1, "."), mono: "░" }];

/** Three stars at the top left of an area, of which the first are lit. */
export function bigStars(earned: number, area: Area): Shape[] {
  return Array.from({ length: MOST_STARS }, (_, index) => {
    const [left, top] = [area.left + index * PITCH, 2 * area.top];
    const paint = index < earned ? EARNED : MISSING;
    return {
      bounds: { left, top, right: left + STAR.length, bottom: top + STAR.length },
      paintAt: (x, y) => (STAR[Math.floor(y - top)]?.[Math.floor(x - left)] === "#" ? paint : undefined),
    };
  });
}
