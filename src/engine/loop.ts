import { channel } from "node:diagnostics_channel";
import { ROUNDING_MS, type Cancel, type Clock } from "./clock";
import { clamp } from "./numbers";

/** After a longer stall the lost time is forgotten, so that nobody concedes while the screen is frozen. */
const MAX_CATCH_UP_MS = 250;

/** A longer one is a stopped process or a sleeping machine, and the player may not even be there. */
const ABSENCE_MS = 2000;

/** Hears how many ticks went by without a frame of their own. The benchmark listens. */
export const MISSED_FRAMES = "carnival:missed-frames";
const missedFrames = channel(MISSED_FRAMES);

/** Too little to be seen. */
const DRIFT = { share: 0.1, mostTicks: 0.5 };

export interface LoopHooks {
  waits(): boolean;
  tick(): void;
  draw(): void;
  /** The loop has stopped itself after a long gap, with no tick for it. */
  interrupted(): void;
}

/** Steps at a fixed rate, and holds no timer while it is stopped or the game waits. */
export class Loop {
  private readonly tickMs: number;
  private running = false;
  private hurried = false;
  private origin = 0;
  private ticksDone = 0;
  private cancelTimer: Cancel | null = null;

  constructor(
    private readonly clock: Clock,
    ticksPerSecond: number,
    private readonly hooks: LoopHooks,
  ) {
    this.tickMs = 1000 / ticksPerSecond;
  }

  /** Starts the clock, unless it is running already or the game waits. */
  run(): void {
    if (this.running || this.hooks.waits()) return;
    this.running = true;
    this.hurried = false;
    this.origin = this.clock.now();
    this.ticksDone = 0;
    this.schedule();
  }

  stop(): void {
    this.running = false;
    this.cancelTimer?.();
    this.cancelTimer = null;
  }

  /** Brings the next tick forward. The game is never more than one tick ahead, so its rate holds. */
  hurry(): void {
    if (!this.running || this.hurried) return;
    this.hurried = true;
    this.schedule();
  }

  /** Moves every later tick so much sooner, to keep time with another loop. */
  nudge(milliseconds: number): void {
    this.origin -= milliseconds;
  }

  /** Closes a little of the gap to a loop that is so many ticks ahead. */
  drift(ticksBehind: number): void {
    this.nudge(this.tickMs * clamp(DRIFT.share * ticksBehind, -DRIFT.mostTicks, DRIFT.mostTicks));
  }

  private schedule(): void {
    this.cancelTimer?.();
    const due = this.origin + (this.ticksDone + (this.hurried ? 0 : 1)) * this.tickMs;
    this.cancelTimer = this.clock.after(due - this.clock.now(), () => this.wake());
  }

  private wake(): void {
    this.cancelTimer = null;
    const behind = this.clock.now() - (this.origin + this.ticksDone * this.tickMs);
    if (behind > ABSENCE_MS) {
      this.stop();
      return this.hooks.interrupted();
    }
    if (behind > MAX_CATCH_UP_MS + this.tickMs) this.origin += behind - MAX_CATCH_UP_MS;

    // Timers fire early and late, so ticks are counted from the clock and not from wake-ups.
    let due = Math.floor((this.clock.now() - this.origin + ROUNDING_MS) / this.tickMs);
    if (this.hurried && due >= this.ticksDone) {
      this.hurried = false;
      due = Math.max(due, this.ticksDone + 1);
    }

    let ticks = 0;
    while (this.running && this.ticksDone < due && !this.hooks.waits()) {
      this.ticksDone++;
      this.hooks.tick();
      ticks++;
    }
    if (this.hooks.waits()) this.stop();
    if (this.running) this.schedule();
    if (ticks > 1) missedFrames.publish(ticks - 1);
    if (ticks > 0) this.hooks.draw();
  }
}
