// A puzzle's goal, as it bears on a game in the booth.
import type { Point } from "../../../../engine/numbers";
import { hitAt, type Circle } from "../board";
import type { Progress } from "../contest";
import { goalOf, type Setup } from "../setup";
import { missOf } from "../solver/targets";
import { Challenge, type Position } from "./challenge";
import { PerfectPlay } from "./perfect-play";

const searches = new WeakMap<Circle[], PerfectPlay>();

/** One for each puzzle, so that what it has worked out serves every dart and every retry. */
export function perfectPlayOf(setup: Setup): PerfectPlay {
  const { circles } = setup.board;
  const play = searches.get(circles) ?? new PerfectPlay(new Challenge(circles, setup.darts, goalOf(setup)));
  searches.set(circles, play);
  return play;
}

export const challengeOf = (setup: Setup): Challenge => perfectPlayOf(setup).challenge;

export const positionOf = ({ setup, throws }: Progress): Position => challengeOf(setup).positionAfter(throws);

/** A dart that the goal forbids is not thrown, and so costs nothing. */
export function mayLand(progress: Progress, point: Point): boolean {
  const { setup } = progress;
  return (
    !setup.goal ||
    challengeOf(setup).movesAt(positionOf(progress)).includes(hitAt(setup.board.circles, point))
  );
}

/** On a board with a goal, every circle has its own centre. */
export function targetOfMove({ board: { circles } }: Setup, move: number): Point {
  const { x, y } = circles[move] ?? missOf(circles);
  return { x, y };
}

export const replyTo = (progress: Progress): Point =>
  targetOfMove(progress.setup, perfectPlayOf(progress.setup).bestMoveAt(positionOf(progress)));

/** The points by which each of the solver's darts put the best ending further off. Infinite once the goal is broken. */
export function slipsOf({ setup, throws }: Progress): number[] {
  const play = perfectPlayOf(setup);
  const valueAfter = (darts: number): number =>
    play.valueOf(play.challenge.positionAfter(throws.slice(0, darts)));
  return throws.flatMap(({ player }, dart) => {
    const after = valueAfter(dart + 1);
    return player === 1 ? [Number.isFinite(after) ? valueAfter(dart) - after : Infinity] : [];
  });
}
