// Who plays whom, among those who have asked for anyone.
import { lowest, sum } from "../../engine/numbers";

export interface Seeker {
  rating: number;
  ping: number;
  waitedMs: number;
}

/** How far apart two may be at first, and how much further with each second that one of them has waited. */
const RANGE = { rating: { first: 100, aSecond: 25 }, ping: { first: 40, aSecond: 10 } };

/** As shares of the ranges, so that over 1 is too far. */
function gapsBetween(a: Seeker, b: Seeker): number[] {
  const seconds = Math.max(a.waitedMs, b.waitedMs) / 1000;
  return (["rating", "ping"] as const).map(
    (field) => Math.abs(a[field] - b[field]) / (RANGE[field].first + RANGE[field].aSecond * seconds),
  );
}

/** Whoever has waited longest chooses first, and gets the nearest who is in range. */
export function pairsAmong<One extends Seeker>(
  seekers: readonly One[],
  mayMeet: (a: One, b: One) => boolean,
): [One, One][] {
  const waiting = new Set(seekers.toSorted((a, b) => b.waitedMs - a.waitedMs));
  const pairs: [One, One][] = [];
  for (const first of waiting) {
    waiting.delete(first);
    const inRange = [...waiting].filter(
      (other) => mayMeet(first, other) && Math.max(...gapsBetween(first, other)) <= 1,
    );
    const second = lowest(inRange, (other) => sum(gapsBetween(first, other)));
    if (!second) continue;
    waiting.delete(second);
    pairs.push([first, second]);
  }
  return pairs;
}
