import { createHistogram } from "node:perf_hooks";
import { MINUTE_MS } from "../engine/calendar";
import type { Clock } from "../engine/clock";
import { tenths } from "../engine/numbers";

export interface LatenessReport {
  count: number;
  medianMs: number;
  p99Ms: number;
  mostMs: number;
}

/** How late the games' timers fire, over the last minute or two. */
export class Lateness {
  private current = createHistogram();
  private previous = createHistogram();
  private minute = 0;

  constructor(private readonly clock: Clock) {}

  note(milliseconds: number): void {
    this.current.record(Math.max(1, Math.round(1000 * milliseconds)));
    this.turnOver();
  }

  report(): LatenessReport {
    this.turnOver();
    const both = createHistogram();
    both.add(this.previous);
    both.add(this.current);
    const inMs = (share: number): number => tenths(both.percentile(share) / 1000);
    return { count: both.count, medianMs: inMs(50), p99Ms: inMs(99), mostMs: inMs(100) };
  }

  private turnOver(): void {
    const minute = Math.floor(this.clock.now() / MINUTE_MS);
    if (minute === this.minute) return;
    [this.previous, this.current] = [
      minute === this.minute + 1 ? this.current : createHistogram(),
      createHistogram(),
    ];
    this.minute = minute;
  }
}
