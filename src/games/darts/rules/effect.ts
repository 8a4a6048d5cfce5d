import { itemAt, type Point } from "../../../engine/numbers";
import { hitAt, overlap, type Circle, type Color } from "./board";

/** The colour that each circle has now. */
export function colorsOf(circles: readonly Circle[], spoiled: readonly number[][]): Color[] {
  const colors = circles.map(({ color }) => color);
  for (const index of spoiled.flat()) if (colors[index]) colors[index] = "Gray";
  return colors;
}

export interface Effect {
  /** In the colour that it has by now. */
  hit: Circle | null;
  /** The indexes of the circles that turn gray. */
  spoiled: number[];
}

/** What a dart at a point does, after the earlier ones. */
export function effectOf(circles: readonly Circle[], earlier: readonly number[][], point: Point): Effect {
  const index = hitAt(circles, point);
  if (index < 0) return { hit: null, spoiled: [] };
  const colors = colorsOf(circles, earlier);
  const hit = { ...itemAt(circles, index), color: itemAt(colors, index) };
  const spoiled = [...circles.keys()].filter(
    (other) => colors[other] !== "Gray" && overlap(itemAt(circles, other), hit),
  );
  return { hit, spoiled };
}
