import type { GameTypes } from "../../engine/game";
import { clamp } from "../../engine/numbers";
import { MOST_MOVES_A_TICK } from "../joining/messages";
import type { End, Move } from "../joining/prediction";
import { byEnd, ENDS } from "./versus";

/** A move for a later tick than this is brought forward. */
const MOST_TICKS_AHEAD = 30;

/** More than piles up in a stall that is too short to count as a drop. */
export const MOST_WAITING_MOVES = 1000;

/** The moves that have been given a tick, and not yet played. That tick is final, so both ends can be told at once. */
export class MoveSchedule<T extends GameTypes> {
  readonly waiting = byEnd((): Move<T>[] => []);

  isFullFor(end: End): boolean {
    return this.waiting[end].length >= MOST_WAITING_MOVES;
  }

  /** A move that is too late for its tick gets the earliest, and each end's keep their order. */
  add(end: End, { tick: wanted, command }: Move<T>, earliest: number): Move<T> {
    const moves = this.waiting[end];
    const tick = Math.max(clamp(wanted, earliest, earliest + MOST_TICKS_AHEAD), moves.at(-1)?.tick ?? 0);
    const move = { tick: moves.at(-MOST_MOVES_A_TICK)?.tick === tick ? tick + 1 : tick, command };
    moves.push(move);
    return move;
  }

  /** In the order in which a prediction plays them. */
  take(tick: number): T["command"][] {
    return ENDS.flatMap((end) => {
      const moves = this.waiting[end];
      const later = moves.findIndex((move) => move.tick > tick);
      return moves.splice(0, later < 0 ? moves.length : later).map(({ command }) => command);
    });
  }
}
