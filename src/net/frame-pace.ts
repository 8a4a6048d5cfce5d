import type { Socket } from "node:net";
import type { Writable } from "node:stream";
import type { Cancel, Clock } from "../engine/clock";
import { TokenBucket } from "../engine/token-bucket";
import { STANDARD_SIZE, type Size } from "../terminal/events";

const OUTPUT = { burstSeconds: 0.5, packetOverhead: 48 };
const RETRY_MS = 20;

export const isBackedUp = (socket: Socket, channel: Writable): boolean =>
  socket.writableLength > 0 || channel.writableLength > 0;

interface PaceTerms {
  clock: Clock;
  /** For each 80x24 of window. */
  bytesPerSecond: number;
  isBackedUp(): boolean;
  /** A frame that was skipped may be worth making now. */
  retry(): void;
}

/** Says when someone far away can take another frame. Those that they cannot are never made, so nothing piles up. */
export class FramePace {
  private readonly output: TokenBucket;
  private cancelRetry: Cancel | null = null;

  constructor(private readonly terms: PaceTerms) {
    const { clock, bytesPerSecond } = terms;
    this.output = new TokenBucket(clock, bytesPerSecond, bytesPerSecond * OUTPUT.burstSeconds);
  }

  sent(text: string, { columns, rows }: Size): void {
    const windows = (columns * rows) / (STANDARD_SIZE.columns * STANDARD_SIZE.rows);
    this.output.spend((Buffer.byteLength(text) + OUTPUT.packetOverhead) / Math.max(1, windows));
  }

  mustSkip(): boolean {
    const { terms } = this;
    if (!terms.isBackedUp() && !this.output.exhausted) return false;
    this.cancelRetry ??= terms.clock.after(RETRY_MS, () => {
      this.cancelRetry = null;
      terms.retry();
    });
    return true;
  }

  close(): void {
    this.cancelRetry?.();
  }
}
