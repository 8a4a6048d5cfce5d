import { between, chance, makeDice, pick, type Dice } from "../../../engine/dice";
import { distance, itemAt, lowest, magnitude, tenths, type Point } from "../../../engine/numbers";
import type { Circle, Color } from "./board";

/** The colours are dealt in this order, over and over: an eighth are red. */
const DEAL: readonly Color[] = ["Green", "Yellow", "Red", "Green", "Yellow", "Green", "Gray", "Yellow"];
const RADII: Record<Color, readonly [number, number]> = {
  Red: [3.5, 5.5],
  Yellow: [8, 12],
  Green: [13, 18],
  Gray: [5, 8],
};
const AREA_EACH = 400;
const ASPECT = 1.2;
const TRIES = 12;
/** Only so many earlier circles are kept clear of, so that the time grows in step with the board. */
const REMEMBERED = 40;

/**
 * Greens and yellows are spread out. Each red sits on a yellow's rim, so that taking one spoils the other,
 * and most grays stand right beside a red, to catch a dart that strays.
 */
export function generateBoard(count: number, seed: number): Circle[] {
  const dice = makeDice(seed, 1);
  const height = Math.sqrt((count * AREA_EACH) / ASPECT);
  const circles: Circle[] = [];
  for (let index = 0; index < count; index++) {
    const color = itemAt(DEAL, index % DEAL.length);
    const radius = tenths(between(dice, ...RADII[color]));
    const recent = circles.slice(-REMEMBERED);
    const latest = (wanted: Color): Circle | undefined =>
      recent.findLast((circle) => circle.color === wanted);
    const neighbour =
      color === "Red" ? latest("Yellow") : color === "Gray" && chance(dice, 0.8) ? latest("Red") : undefined;

    const places = Array.from({ length: TRIES }, () =>
      neighbour
        ? around(dice, neighbour, neighbour.radius + radius * (color === "Red" ? 0.4 : 1.05))
        : { x: between(dice, 0, height * ASPECT), y: between(dice, 0, height) },
    );
    const crowding = (place: Point): number =>
      Math.max(
        -height,
        ...recent
          .filter((other) => other !== neighbour)
          .map((other) => other.radius - distance(other, place)),
      );
    const { x, y } = lowest(places, crowding) ?? pick(dice, places);
    circles.push({ x: tenths(x), y: tenths(y), radius, color });
  }
  return circles;
}

function around(dice: Dice, centre: Point, gap: number): Point {
  const [dx, dy] = [between(dice, -1, 1), between(dice, -1, 1)];
  const length = magnitude(dx, dy) || 1;
  return { x: centre.x + (gap * dx) / length, y: centre.y + (gap * dy) / length };
}
