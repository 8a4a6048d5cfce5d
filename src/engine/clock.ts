export type Cancel = () => void;

export interface Clock {
  /** In milliseconds. It never goes back. */
  now(): number;
  /** By the calendar, which may jump. */
  date(): Date;
  after(milliseconds: number, callback: () => void): Cancel;
}

/** Absorbs the rounding in sums of sixtieths of a second. */
export const ROUNDING_MS = 1e-6;

interface Timer {
  due: number;
  callback: () => void;
}

/** A clock on which time passes only when asked to, and then at once. */
export class InstantClock implements Clock {
  private time = 0;
  private timers: Timer[] = [];

  /** `calendar` gives the time since 1970, from the time that has passed here. */
  constructor(private readonly calendar = (elapsed: number): number => elapsed) {}

  now(): number {
    return this.time;
  }

  date(): Date {
    return new Date(this.calendar(this.time));
  }

  after(milliseconds: number, callback: () => void): Cancel {
    const timer = { due: this.time + Math.max(0, milliseconds), callback };
    const place = this.timers.findIndex((other) => other.due > timer.due);
    this.timers.splice(place < 0 ? this.timers.length : place, 0, timer);
    return () => {
      this.timers = this.timers.filter((other) => other !== timer);
    };
  }

  advance(milliseconds: number): void {
    const end = this.time + milliseconds;
    for (let timer = this.timers[0]; timer && timer.due <= end + ROUNDING_MS; timer = this.timers[0]) {
      this.timers.shift();
      this.time = Math.max(this.time, timer.due);
      timer.callback();
    }
    this.time = Math.max(this.time, end);
  }

  get idle(): boolean {
    return this.timers.length === 0;
  }

  /** Infinity if nothing is going to happen. */
  get msToNextTimer(): number {
    return (this.timers[0]?.due ?? Infinity) - this.time;
  }
}
