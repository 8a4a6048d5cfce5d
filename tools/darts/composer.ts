// Composes a puzzle to order: changes a board a little at a time, keeping each change that makes it no easier.
import { chance, wholeBetween, type Dice } from "../../src/engine/dice";
import { sum } from "../../src/engine/numbers";
import type { Circle } from "../../src/games/darts/rules/board";
import { BROKEN, Challenge, MISS } from "../../src/games/darts/rules/goals/challenge";
import type { Goal, GoalName } from "../../src/games/darts/rules/goals/goal";
import { PerfectPlay } from "../../src/games/darts/rules/goals/perfect-play";
import { Grader } from "./grading";
import { isColorful, isFitToShow, randomBoard, variedBoard } from "./shapes";

export interface Order {
  goal: GoalName;
  darts: number;
  circles: number;
  /** The most chance that sensible random play may have. */
  luck: number;
  /** What must fail: nothing, every rule of thumb, or every one that looks a dart ahead too. */
  defeats: "nothing" | "rules" | "looking ahead";
  /** Whether the answer must have a dart in a gray circle. */
  needsGray?: boolean;
}

/** More would make an answer mostly filler. */
const MOST_GRAY_DARTS = 2;
/** A climb that has not gained for so many changes begins again. */
const PATIENCE = 300;
/** Rules are tried in ever larger numbers, so that the climb can tell few from very few. */
const RULES_TRIED = { nothing: [], rules: [50, 500, 10_000], "looking ahead": [50, 500, 5000, 200_000] };
const MOST_BEHIND = 12;

function goalFor(dice: Dice, { goal: type, darts }: Order, circles: readonly Circle[], before?: Goal): Goal {
  if (type === "win") return { type, behind: 0 };
  if (type !== "spare") return { type };
  const anyCircle = (): number => wholeBetween(dice, 0, circles.length - 1);
  const marked =
    before?.type === "spare" && chance(dice, 0.9) ? before.marked : [...new Set([anyCircle(), anyCircle()])];
  const keepsTarget = before?.type === "spare" && chance(dice, 0.6);
  return { type, marked, target: keepsTarget ? before.target : wholeBetween(dice, 2 * darts, 6 * darts) };
}

/** Null if it is no puzzle of the kind that was ordered. */
function soundPlayOf(challenge: Challenge): PerfectPlay | null {
  const { goal, start, circles } = challenge;
  if (!isColorful(circles)) return null;
  const play = new PerfectPlay(challenge);
  const value = play.valueOf(start);
  if (
    value === BROKEN ||
    (goal.type === "spare" && value !== 0) ||
    (goal.type === "win" && (value < 1 || value > MOST_BEHIND))
  )
    return null;
  return play.lineFrom(start).includes(MISS) || grayDartsIn(play) > MOST_GRAY_DARTS ? null : play;
}

function grayDartsIn(play: PerfectPlay): number {
  const { challenge } = play;
  let position = challenge.start;
  return play.lineFrom(position).filter((move) => {
    const isOwnGray = challenge.pointsFor(position, move) < 0 && !challenge.isReplyDue(position);
    position = challenge.after(position, move);
    return isOwnGray;
  }).length;
}

/** 0 once it is as hard as was ordered. It may stop early, with any figure above `atMost`. */
function easeOf(play: PerfectPlay, { luck, defeats, needsGray }: Order, atMost: number): number {
  const grader = new Grader(play);
  const tooLucky = Math.max(0, grader.luck - luck) + (needsGray && grayDartsIn(play) === 0 ? 1 : 0);
  if (tooLucky > 0) return 2 + tooLucky;
  const kinds = defeats === "looking ahead" ? [false, true] : [false];
  for (const rules of RULES_TRIED[defeats]) {
    const most = Math.min(rules, Math.floor(atMost * rules) + 1);
    const solving = sum(kinds.map((looksAhead) => grader.solvingRules({ rules, looksAhead, seed: 0, most })));
    if (solving > 0) return solving / rules;
  }
  return 0;
}

/** An opponent begins so far ahead that only the best play wins. */
function handicapped(play: PerfectPlay): Challenge {
  const { challenge } = play;
  const { circles, darts, goal, start } = challenge;
  return goal.type === "win"
    ? new Challenge(circles, darts, { ...goal, behind: play.valueOf(start) - 1 })
    : challenge;
}

export function composePuzzle(dice: Dice, order: Order): Challenge {
  for (;;) {
    let kept: { circles: Circle[]; ease: number; goal?: Goal } = {
      circles: randomBoard(dice, order.circles),
      ease: Infinity,
    };
    for (let patience = PATIENCE; patience > 0; patience--) {
      const circles = variedBoard(dice, kept.circles);
      if (!isColorful(circles) && isColorful(kept.circles)) continue;
      const goal = goalFor(dice, order, circles, kept.goal);
      const play = soundPlayOf(new Challenge(circles, order.darts, goal));
      const ease = play ? easeOf(play, order, kept.ease) : Infinity;
      if (play && ease === 0 && isFitToShow(circles)) return handicapped(play);
      if (ease === 0) break;
      if (ease < kept.ease) patience = PATIENCE;
      if (ease <= kept.ease) kept = { circles, ease, goal };
    }
  }
}
