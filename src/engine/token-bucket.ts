import type { Clock } from "./clock";

/** A budget that refills at a steady rate, up to a limit, and may be overdrawn. */
export class TokenBucket {
  private balance: number;
  private time: number;

  constructor(
    private readonly clock: Clock,
    private readonly perSecond: number,
    private readonly limit: number,
  ) {
    this.balance = limit;
    this.time = clock.now();
  }

  get exhausted(): boolean {
    const now = this.clock.now();
    this.balance = Math.min(this.limit, this.balance + (this.perSecond * (now - this.time)) / 1000);
    this.time = now;
    return this.balance <= 0;
  }

  spend(amount: number): void {
    this.balance -= amount;
  }
}
