import type { Clock } from "../engine/clock";

/** The ticks get their turn after so much drawing. */
const SLICE_MS = { urgent: 6, other: 1.5 };
const REST_MS = 2;
/** A rest that takes this long means that the thread has no time to spare. */
const BUSY_MS = 4;

type Draw = () => void;

/** Draws everyone's frames between the ticks. A frame that answers a key goes first, and the others share what time is left. */
export class FrameQueue {
  private readonly urgent = new Set<Draw>();
  private readonly others = new Set<Draw>();
  private readonly isDue = { urgent: false, others: false };

  constructor(private readonly clock: Clock) {}

  /** One that is waiting already may become urgent. */
  add(draw: Draw, isUrgent: boolean): void {
    if (isUrgent) this.others.delete(draw);
    if (!this.urgent.has(draw)) (isUrgent ? this.urgent : this.others).add(draw);
    this.schedule();
  }

  private schedule(): void {
    const { clock, isDue } = this;
    if (this.urgent.size > 0 && !isDue.urgent) {
      isDue.urgent = true;
      clock.after(0, () => this.drain("urgent", SLICE_MS.urgent));
    }
    if (this.others.size > 0 && !isDue.others) {
      const start = clock.now();
      isDue.others = true;
      clock.after(REST_MS, () => this.drain("others", clock.now() - start < BUSY_MS ? SLICE_MS.other : 0));
    }
  }

  /** At least one, so that nobody's screen stands still. */
  private drain(which: "urgent" | "others", milliseconds: number): void {
    const end = this.clock.now() + milliseconds;
    for (const draw of [...this[which]]) {
      this[which].delete(draw);
      draw();
      if (this.clock.now() > end) break;
    }
    this.isDue[which] = false;
    this.schedule();
  }
}
