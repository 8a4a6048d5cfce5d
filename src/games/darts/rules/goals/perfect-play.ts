// Minimax over every line of a challenge. It proves a puzzle's answer, and is the opponent who answers back.
import { itemAt } from "../../../../engine/numbers";
import type { Challenge, Position } from "./challenge";

export class PerfectPlay {
  /** By position: its value, less the lead so far. */
  private readonly gains = new Map<number, number>();

  constructor(readonly challenge: Challenge) {}

  /** The worth of the ending, if everyone plays perfectly from here. */
  valueOf(position: Position): number {
    const { challenge, gains } = this;
    if (challenge.isOver(position)) return challenge.worthOf(position);
    const key = challenge.keyOf(position);
    const gain = gains.get(key);
    if (gain !== undefined) return position.lead + gain;
    const sign = challenge.isReplyDue(position) ? -1 : 1;
    let value = -sign * Infinity;
    for (const move of challenge.movesAt(position)) {
      const later = this.valueOf(challenge.after(position, move));
      if (sign * later > sign * value) value = later;
    }
    gains.set(key, value - position.lead);
    return value;
  }

  /** Those that keep the value, the most points first. Replays hold the opponent to that order. */
  bestMovesAt(position: Position): number[] {
    const { challenge } = this;
    const value = this.valueOf(position);
    return challenge
      .movesAt(position)
      .filter((move) => this.valueOf(challenge.after(position, move)) === value)
      .sort((a, b) => challenge.pointsFor(position, b) - challenge.pointsFor(position, a));
  }

  bestMoveAt(position: Position): number {
    return itemAt(this.bestMovesAt(position), 0);
  }

  /** To the last dart, with any replies. */
  lineFrom(position: Position): number[] {
    if (position.dartsLeft === 0) return [];
    const move = this.bestMoveAt(position);
    return [move, ...this.lineFrom(this.challenge.after(position, move))];
  }
}
