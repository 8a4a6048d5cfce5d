// Grades a puzzle by what it takes to solve it: luck, a rule of thumb, a rule that looks one dart ahead, or thought.
import { between, makeDice, type Dice } from "../../src/engine/dice";
import { itemAt, sum } from "../../src/engine/numbers";
import { POINTS } from "../../src/games/darts/rules/board";
import { MISS, type Challenge, type Position } from "../../src/games/darts/rules/goals/challenge";
import type { PerfectPlay } from "../../src/games/darts/rules/goals/perfect-play";

/** What a player can see of one dart. A rule of thumb is a weight for each. */
interface Features {
  points: number;
  pointsGrayed: number;
  circlesGrayed: number;
  radius: number;
  /** How well it leaves things for the goal. */
  promise: number;
}

/** Every rule likes points and promise. Whether it likes or shuns the others, and how much, is searched. */
const randomRule = (dice: Dice): Features => ({
  points: between(dice, 0, 1),
  pointsGrayed: between(dice, -1, 1),
  circlesGrayed: between(dice, -3, 3),
  radius: between(dice, -0.5, 0.5),
  promise: between(dice, 0, 1),
});

const pointsIn = (challenge: Challenge, position: Position, bits: number): number =>
  sum(challenge.indexesIn(bits & position.live).map((index) => challenge.pointsFor(position, index)));

function featuresOf(challenge: Challenge, position: Position, move: number): Features {
  const next = challenge.after(position, move);
  const grayed = position.live & ~next.live & ~(move === MISS ? 0 : 1 << move);
  return {
    points: challenge.pointsFor(position, move),
    pointsGrayed: pointsIn(challenge, position, grayed),
    circlesGrayed: challenge.indexesIn(grayed).length,
    radius: challenge.circles[move]?.radius ?? 0,
    promise: promiseOf(challenge, next),
  };
}

function promiseOf(challenge: Challenge, position: Position): number {
  const { goal, darts, overlaps } = challenge;
  const richest = (): number =>
    Math.max(...challenge.movesAt(position).map((move) => challenge.pointsFor(position, move)));
  switch (goal.type) {
    case "clear": {
      const stragglers = challenge
        .indexesIn(position.live)
        .filter((index) => (itemAt(overlaps, index) & position.live) === 1 << index);
      return -5 * stragglers.length;
    }
    case "spare":
      return -Math.abs(position.lead - (goal.target * (darts - position.dartsLeft)) / darts);
    case "win":
      return -richest();
    default:
      return richest();
  }
}

const SCORES = Object.values(POINTS);

const canAddUp = (wanted: number, darts: number): boolean =>
  darts === 0
    ? wanted === 0
    : wanted >= -darts &&
      wanted <= darts * POINTS.Red &&
      SCORES.some((points) => canAddUp(wanted - points, darts - 1));

/** Nobody grays a mark, misses on purpose, pays a point to change nothing, or leaves a sum that no darts could make. */
function sensibleMoves(challenge: Challenge, position: Position): number[] {
  const { goal } = challenge;
  const isUseful = (move: number): boolean => {
    const next = challenge.after(position, move);
    if (goal.type === "spare")
      return !challenge.hasLostAMark(next) && canAddUp(goal.target - next.lead, next.dartsLeft);
    return goal.type === "tether" ? move !== MISS : next.live !== position.live;
  };
  const moves = challenge.movesAt(position).filter(isUseful);
  return moves.length > 0 ? moves : challenge.movesAt(position);
}

const TIE = 1e-9;

const ratingOf = (dart: Features, weights: Features): number =>
  dart.points * weights.points +
  dart.pointsGrayed * weights.pointsGrayed +
  dart.circlesGrayed * weights.circlesGrayed +
  dart.radius * weights.radius +
  dart.promise * weights.promise;

function highestRating(darts: readonly Features[], weights: Features): number {
  let highest = -Infinity;
  for (const dart of darts) highest = Math.max(highest, ratingOf(dart, weights));
  return highest;
}

interface Option {
  points: number;
  /** These are worked out when a rule first asks. */
  features(): Features;
  nextFeatures(): Features[];
  /** Null if the dart loses the answer. */
  onward: Fork | null;
}

/** One of the solver's choices on the way to the answer. */
interface Fork {
  ownDartsLeft: number;
  options: Option[];
}

function once<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}

export class Grader {
  private readonly first: Fork;
  private readonly forks = new Map<number, Fork>();

  constructor(private readonly play: PerfectPlay) {
    this.first = this.forkAt(play.challenge.start);
  }

  /** The chance of solving it by sensible darts, picked evenly or by their points, whichever does better. The last dart is perfect. */
  get luck(): number {
    const chanceAt = ({ ownDartsLeft, options }: Fork, liking: (points: number) => number): number =>
      ownDartsLeft <= 1
        ? 1
        : sum(options.map(({ points, onward }) => (onward ? liking(points) * chanceAt(onward, liking) : 0))) /
          sum(options.map(({ points }) => liking(points)));
    return Math.max(
      chanceAt(this.first, () => 1),
      chanceAt(this.first, (points) => Math.max(1, points)),
    );
  }

  /**
   * How many of so many random rules solve it, counting up to `most`. Ties go a rule's way, and it is perfect once
   * it can see the end.
   */
  solvingRules({
    rules,
    looksAhead,
    seed,
    most = rules,
  }: {
    rules: number;
    looksAhead: boolean;
    seed: number;
    most?: number;
  }): number {
    const dice = makeDice(seed);
    let solving = 0;
    for (let rule = 0; rule < rules && solving < most; rule++) {
      if (this.isSolvedBy(randomRule(dice), looksAhead, this.first)) solving++;
    }
    return solving;
  }

  private isSolvedBy(weights: Features, looksAhead: boolean, { ownDartsLeft, options }: Fork): boolean {
    const isDuel = this.play.challenge.goal.type === "win";
    if (ownDartsLeft <= (looksAhead && !isDuel ? 2 : 1)) return true;
    const rate = ({ features, nextFeatures }: Option): number =>
      ratingOf(features(), weights) +
      (looksAhead ? (isDuel ? -1 : 1) * highestRating(nextFeatures(), weights) : 0);
    let highest = -Infinity;
    let chosen: (Fork | null)[] = [];
    for (const option of options) {
      const rating = rate(option);
      if (rating > highest + TIE) [highest, chosen] = [rating, []];
      if (rating > highest - TIE) chosen.push(option.onward);
    }
    return chosen.some((onward) => onward && this.isSolvedBy(weights, looksAhead, onward));
  }

  private forkAt(position: Position): Fork {
    const { play, forks } = this;
    const { challenge } = play;
    const ownDartsLeft = challenge.goal.type === "win" ? position.dartsLeft / 2 : position.dartsLeft;
    const known = ownDartsLeft <= 1 ? { ownDartsLeft, options: [] } : forks.get(challenge.keyOf(position));
    if (known) return known;
    const options = sensibleMoves(challenge, position).map((move) => {
      const next = challenge.after(position, move);
      const isBest = play.valueOf(next) === play.valueOf(position);
      const answered = (): Position =>
        challenge.isReplyDue(next) ? challenge.after(next, play.bestMoveAt(next)) : next;
      return {
        points: challenge.pointsFor(position, move),
        features: once(() => featuresOf(challenge, position, move)),
        nextFeatures: once(() =>
          sensibleMoves(challenge, next).map((later) => featuresOf(challenge, next, later)),
        ),
        onward: isBest ? this.forkAt(answered()) : null,
      };
    });
    forks.set(challenge.keyOf(position), { ownDartsLeft, options });
    return { ownDartsLeft, options };
  }
}
