import type { Cancel, Clock } from "../../engine/clock";
import { tolerate } from "../../engine/refusal";

const RETRY_MS = { first: 250, longest: 5_000 };

/** Something to store. It may be run again after failing part-way. */
export interface Write {
  /** Refuses if it cannot be done now. */
  run(): void;
  /** After each later try, whatever came of it. */
  retried?(): void;
}

/** The writes that have failed. They are tried again for as long as the program runs, whatever is on screen. */
export class Backlog {
  private readonly failed = new Map<Write, string>();
  private cancelRetry: Cancel | null = null;

  constructor(readonly clock: Clock) {}

  /** What has not been stored, each cause once. */
  get problems(): string[] {
    return [...new Set(this.failed.values())];
  }

  problemOf(write: Write): string | null {
    return this.failed.get(write) ?? null;
  }

  attempt(write: Write): void {
    this.run(write);
    this.schedule(RETRY_MS.first);
  }

  retry(): void {
    for (const write of [...this.failed.keys()]) {
      this.run(write);
      write.retried?.();
    }
  }

  private run(write: Write): void {
    this.failed.delete(write);
    tolerate(
      () => write.run(),
      (problem) => this.failed.set(write, problem),
    );
  }

  private schedule(delay: number): void {
    this.cancelRetry?.();
    if (this.failed.size === 0) return;
    this.cancelRetry = this.clock.after(delay, () => {
      this.retry();
      this.schedule(Math.min(2 * delay, RETRY_MS.longest));
    });
  }
}
