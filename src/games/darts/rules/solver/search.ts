// The most points from circles of which no two overlap: a weighted independent set, by branch and bound.
import { TypedFastBitSet as CircleSet } from "typedfastbitset";
import { itemAt } from "../../../../engine/numbers";
import { overlap, POINTS, type Circle } from "../board";
import type { Effort } from "./effort";

/** Picks among circles that come in order of their points, the most first. */
export class Search {
  /** The best so far, as indexes. */
  picks: number[] = [];
  private readonly points: number[];
  /** By circle: those that it leaves unspoiled. */
  private readonly spares: CircleSet[];
  /** What it costs to compare two sets. */
  private readonly setSteps: number;

  /** Only more than `best` points count as found. */
  constructor(
    circles: readonly Circle[],
    private best: number,
    private readonly effort: Effort,
  ) {
    this.points = circles.map(({ color }) => POINTS[color]);
    this.spares = circles.map(() => new CircleSet());
    this.setSteps = 1 + circles.length / 256;
    circles.forEach((circle, index) => {
      for (let other = 0; other < index; other++) {
        if (overlap(circle, itemAt(circles, other))) continue;
        itemAt(this.spares, index).add(other);
        itemAt(this.spares, other).add(index);
      }
      effort.spend(index);
    });
  }

  run(darts: number): number[] {
    this.extend([], 0, new CircleSet(this.points.keys()), darts);
    return this.picks;
  }

  private extend(picks: number[], score: number, open: CircleSet, darts: number): void {
    if (score > this.best) [this.best, this.picks] = [score, picks];
    const isHopeless = (): boolean => this.effort.isSpent || score + this.bound(open, darts) <= this.best;
    if (darts === 0 || isHopeless()) return;
    if (darts > 2) this.dropOutdone(open);
    for (const circle of this.branches(open, darts)) {
      if (isHopeless()) return;
      const rest = open.new_intersection(itemAt(this.spares, circle));
      this.extend([...picks, circle], score + itemAt(this.points, circle), rest, darts - 1);
      open.remove(circle);
    }
  }

  /** Sorts the circles into groups that all overlap each other. Each group is good for one dart at most. */
  private bound(open: CircleSet, darts: number): number {
    const groups: CircleSet[] = [];
    let total = 0;
    for (const circle of open.array()) {
      const spares = itemAt(this.spares, circle);
      // A group is kept as the circles that cannot join it.
      const group = groups.find((barred) => !barred.has(circle));
      this.effort.spend(this.setSteps + groups.length / 4);
      if (group) group.union(spares);
      else total += itemAt(this.points, circle);
      if (!group && groups.push(spares.clone()) === darts) break;
    }
    return total;
  }

  /** A circle is outdone by one that it overlaps, that is worth as much, and that spares all that it spares. */
  private dropOutdone(open: CircleSet): void {
    const circles = open.array();
    for (const circle of circles) {
      const spared = open.new_intersection(itemAt(this.spares, circle));
      const sample = spared.array();
      const [first = -1, last = -1] = [sample[0], sample.at(-1)];
      this.effort.spend(circles.length / 2);
      const isOutdone = circles.some((other) => {
        if (other === circle || !open.has(other) || spared.has(other)) return false;
        const spares = itemAt(this.spares, other);
        if (itemAt(this.points, other) < itemAt(this.points, circle)) return false;
        if (first >= 0 && !(spares.has(first) && spares.has(last))) return false;
        this.effort.spend(this.setSteps);
        return spared.difference_size(spares) === 0;
      });
      if (isOutdone) open.remove(circle);
    }
  }

  /**
   * Take any circle with the most points. Some best answer has it or one that overlaps it, since it could
   * otherwise replace another pick. So only those need be tried, and the circle with the fewest is the one to take.
   */
  private branches(open: CircleSet, darts: number): number[] {
    const circles = open.array();
    if (darts === 1) return circles.slice(0, 1);
    this.effort.spend(circles.length * this.setSteps);
    const spared = new Map(
      circles.map((circle) => [circle, open.intersection_size(itemAt(this.spares, circle))]),
    );
    const worth = (circle: number): number => itemAt(this.points, circle);
    const byPromise = circles.sort(
      (a, b) => worth(b) - worth(a) || (spared.get(b) ?? 0) - (spared.get(a) ?? 0),
    );
    const pivot = itemAt(this.spares, itemAt(byPromise, 0));
    return byPromise.filter((circle) => !pivot.has(circle));
  }
}
