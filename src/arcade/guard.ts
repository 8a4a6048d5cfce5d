import type { Cancel, Clock } from "../engine/clock";
import { intercepting } from "../engine/slow-work";
import { TokenBucket } from "../engine/token-bucket";
import type { Supervisor } from "../net/ssh-guest-terminal";
import { FrameQueue } from "./frame-queue";
import { Lateness } from "./lateness";
import { Workbench } from "./workshop";

/** What one visit may take of the thread. Past it, its keys are dropped and its frames wait. */
export const TIME = { msPerSecond: 100, burstMs: 1000 };
const OVERDRAWN_MS = 50;
/** More than a hand can send. Even keys that are going to be dropped take time to decode. */
export const DECODED_BYTES = { perSecond: 4000, burst: 2000 };

export interface GuardServices {
  clock: Clock;
  frames: FrameQueue;
  lateness: Lateness;
  bench: Workbench;
}

/**
 * Every way into one visit's code leads through here: its bytes, its timers, its frames and what it waits for.
 * So an error reaches nobody else, its time is counted, and nothing of it runs once it is over.
 */
export class Guard implements Supervisor {
  readonly clock: Clock;
  lastInput: number;
  /** While this is true, no frame is drawn. Call `release` when it may no longer be. */
  holdsFrames = (): boolean => false;
  private readonly time: TokenBucket;
  private readonly decoded: TokenBucket;
  private readonly timers = new Set<Cancel>();
  private frame: (() => void) | null = null;
  private cancelAnswer: Cancel | null = null;
  private isOver = false;

  constructor(
    private readonly services: GuardServices,
    private readonly failed: (error: unknown) => void,
  ) {
    const { clock } = services;
    this.time = new TokenBucket(clock, TIME.msPerSecond, TIME.burstMs);
    this.decoded = new TokenBucket(clock, DECODED_BYTES.perSecond, DECODED_BYTES.burst);
    this.lastInput = clock.now();
    this.clock = {
      now: () => clock.now(),
      date: () => clock.date(),
      after: (milliseconds, callback) => this.after(milliseconds, callback),
    };
  }

  run(action: () => void): void {
    if (this.isOver) return;
    const start = this.clock.now();
    try {
      intercepting(this.services.bench.recall, action);
    } catch (error) {
      this.failed(error);
    }
    this.time.spend(this.clock.now() - start);
  }

  read(bytes: Buffer, decode: (bytes: Buffer) => void): void {
    if (this.decoded.exhausted) return;
    const taken = bytes.subarray(0, DECODED_BYTES.burst);
    this.decoded.spend(taken.length);
    this.run(() => decode(taken));
  }

  takesInput(): boolean {
    if (this.time.exhausted) return false;
    this.lastInput = this.clock.now();
    // Not at once, since a press brings a tick forward, and that is what the frame must show.
    this.cancelAnswer ??= this.after(0, () => {
      this.cancelAnswer = null;
      this.release(true);
    });
    return true;
  }

  queueFrame(draw: () => void): void {
    this.frame = draw;
    this.release();
  }

  release(answersKey = false): void {
    if (this.frame) this.services.frames.add(this.drawFrame, answersKey);
  }

  close(): void {
    this.isOver = true;
    for (const cancel of this.timers) cancel();
  }

  private readonly drawFrame = (): void => {
    const { frame } = this;
    if (!frame || this.holdsFrames()) return;
    if (this.time.exhausted) return void this.after(OVERDRAWN_MS, () => this.release());
    this.frame = null;
    this.run(frame);
  };

  private after(milliseconds: number, callback: () => void): Cancel {
    const { clock, lateness } = this.services;
    if (this.isOver) return () => undefined;
    const due = clock.now() + Math.max(0, milliseconds);
    const stop = clock.after(milliseconds, () => {
      this.timers.delete(stop);
      lateness.note(clock.now() - due);
      this.run(callback);
    });
    this.timers.add(stop);
    return () => {
      this.timers.delete(stop);
      stop();
    };
  }
}
