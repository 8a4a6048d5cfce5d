// The way between two machines: late, uneven and sometimes stalled, but like TCP never out of order.
import type { Clock } from "../../src/engine/clock";
import { between, makeDice, type Dice } from "../../src/engine/dice";

export interface Conditions {
  roundTrip: number;
  /** Each packet is up to half of this early or late, in each direction. */
  jitter: number;
}

export const TYPICAL: Conditions = { roundTrip: 100, jitter: 20 };

export type Lane = (arrive: () => void) => void;

export class Path {
  private stalledUntil = 0;
  private readonly dice: Dice;

  constructor(
    private readonly clock: Clock,
    private readonly conditions: Conditions,
    seed = 1,
  ) {
    this.dice = makeDice(seed);
  }

  stall(milliseconds: number): void {
    this.stalledUntil = this.clock.now() + milliseconds;
  }

  /** One direction of one connection. */
  lane(): Lane {
    const { clock, dice } = this;
    const { roundTrip, jitter } = this.conditions;
    const queue: { due: number; arrive(): void }[] = [];
    const deliver = (): void => {
      const [first] = queue;
      if (!first) return;
      clock.after(first.due - clock.now(), () => {
        const isLast = queue.length === 1;
        queue.shift()?.arrive();
        if (!isLast) deliver();
      });
    };
    return (arrive) => {
      const delay = (roundTrip + between(dice, -jitter, jitter)) / 2;
      if (queue.push({ due: Math.max(clock.now(), this.stalledUntil) + delay, arrive }) === 1) deliver();
    };
  }
}
