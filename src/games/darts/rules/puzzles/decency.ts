// Circles fall easily into shapes that look rude. A composer throws those away, and with them some innocent ones.
import { distance, itemAt, sum, type Point } from "../../../../engine/numbers";
import { overlap, type Circle } from "../board";

/** In radii of the board's median circle. */
const LOBE = 1.4;
/** In radii of a stalk's tip: how far past its neck it is bare, how near its shoulders are, and half its width. */
const STALK = { bareFor: 0.5, shouldersWithin: 3, halfWidth: 0.9 };

/** Two large circles of one size and colour, side by side. */
function hasLobes(circles: readonly Circle[]): boolean {
  const radii = circles.map(({ radius }) => radius).sort((a, b) => a - b);
  const large = circles.filter(({ radius }) => radius >= LOBE * itemAt(radii, Math.floor(radii.length / 2)));
  return large.some((a) =>
    large.some((b) => a !== b && a.color === b.color && a.radius === b.radius && overlap(a, b)),
  );
}

/** A circle at the end of a neck, which stands straight out from between two shoulders. */
function isTipOfStalk(tip: Circle, circles: readonly Circle[]): boolean {
  const neck = circles.filter((other) => other !== tip && overlap(tip, other));
  const root: Point = {
    x: sum(neck.map(({ x }) => x)) / neck.length,
    y: sum(neck.map(({ y }) => y)) / neck.length,
  };
  const length = distance(tip, root);
  if (neck.length === 0 || neck.length > 2 || length === 0) return false;
  const [dx, dy] = [(root.x - tip.x) / length, (root.y - tip.y) / length];
  const places = circles.map(({ x, y }) => ({
    along: ((x - tip.x) * dx + (y - tip.y) * dy - length) / tip.radius,
    aside: ((x - tip.x) * dy - (y - tip.y) * dx) / tip.radius,
  }));
  const isBare = places.every(
    ({ along, aside }) => along > STALK.bareFor || Math.abs(aside) < STALK.halfWidth,
  );
  const hasShoulder = (side: number): boolean =>
    places.some(({ along, aside }) => along < STALK.shouldersWithin && side * aside > STALK.halfWidth);
  return isBare && hasShoulder(1) && hasShoulder(-1);
}

export const looksRude = (circles: readonly Circle[]): boolean =>
  hasLobes(circles) || circles.some((tip) => isTipOfStalk(tip, circles));
