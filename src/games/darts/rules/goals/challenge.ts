// A puzzle as a game of moves. A move is the index of a circle, and a set of circles is the bits of one number.
import { itemAt, type Point } from "../../../../engine/numbers";
import { hitAt, POINTS, type Circle } from "../board";
import { bitsOf, overlapsOf } from "../small-board";
import { playersFor, type Goal } from "./goal";

/** As `hitAt` gives it. */
export const MISS = -1;

/** The worth of an ending that breaks the goal, whatever it scored. */
export const BROKEN = -Infinity;

export interface Position {
  /** The circles that still have their colour. */
  live: number;
  /** The circle that was hit last, or `MISS` before any was. */
  last: number;
  /** The solver's points, less any opponent's. */
  lead: number;
  dartsLeft: number;
}

export class Challenge {
  readonly start: Position;
  /** By circle: those that a dart in it turns gray. */
  readonly overlaps: readonly number[];
  readonly marked: number;
  /** By circle: those that are at most two steps from it. */
  private readonly reaches: readonly number[];
  private readonly indexes: readonly number[];

  /** `darts` is for each player. */
  constructor(
    readonly circles: readonly Circle[],
    readonly darts: number,
    readonly goal: Goal,
  ) {
    const overlaps = (this.overlaps = overlapsOf(circles));
    this.indexes = [...circles.keys()];
    this.marked = goal.type === "spare" ? bitsOf(goal.marked) : 0;
    this.reaches = overlaps.map((near) =>
      this.indexesIn(near).reduce((bits, index) => bits | itemAt(overlaps, index), 0),
    );
    this.start = {
      live: bitsOf(this.indexes.filter((index) => itemAt(circles, index).color !== "Gray")),
      last: MISS,
      lead: goal.type === "win" ? -goal.behind : 0,
      dartsLeft: darts * playersFor(goal),
    };
  }

  indexesIn(bits: number): number[] {
    return this.indexes.filter((index) => bits & (1 << index));
  }

  /** What the goal lets the next dart do. */
  movesAt({ live, last }: Position): number[] {
    const { type } = this.goal;
    if (type === "spare") return this.indexes.filter((index) => itemAt(this.overlaps, index) & live);
    const isTethered = type === "tether" && last !== MISS;
    return [...(isTethered ? this.indexesIn(itemAt(this.reaches, last)) : this.indexes), MISS];
  }

  isReplyDue({ dartsLeft }: Position): boolean {
    return this.goal.type === "win" && dartsLeft % 2 === 1;
  }

  pointsFor({ live }: Position, move: number): number {
    if (move === MISS) return 0;
    return live & (1 << move) ? POINTS[itemAt(this.circles, move).color] : POINTS.Gray;
  }

  after(position: Position, move: number): Position {
    const { live, lead, dartsLeft } = position;
    if (move === MISS) return { ...position, dartsLeft: dartsLeft - 1 };
    const points = this.pointsFor(position, move);
    return {
      live: live & ~itemAt(this.overlaps, move),
      last: move,
      lead: this.isReplyDue(position) ? lead - points : lead + points,
      dartsLeft: dartsLeft - 1,
    };
  }

  positionAfter(throws: readonly Point[]): Position {
    return throws.reduce((position, dart) => this.after(position, hitAt(this.circles, dart)), this.start);
  }

  /** True once nothing that is thrown can matter. */
  isOver(position: Position): boolean {
    return position.dartsLeft === 0 || this.hasLostAMark(position);
  }

  hasLostAMark({ live }: Position): boolean {
    return (this.marked & ~live) !== 0;
  }

  /** Of an ending, in points: the more, the better. */
  worthOf(ending: Position): number {
    const { goal } = this;
    if (this.hasLostAMark(ending) || (goal.type === "clear" && ending.live !== 0)) return BROKEN;
    return goal.type === "spare" ? 0 - Math.abs(ending.lead - goal.target) : ending.lead;
  }

  /** The same for any two positions from which play goes on alike. Only an exact score depends on the points so far. */
  keyOf({ live, last, lead, dartsLeft }: Position): number {
    const { type } = this.goal;
    if (type === "spare") return (live * 256 + lead + 128) * 16 + dartsLeft;
    return (live * 32 + (type === "tether" ? last + 1 : 0)) * 16 + dartsLeft;
  }
}
