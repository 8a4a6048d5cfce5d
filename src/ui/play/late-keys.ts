import type { Clock } from "../../engine/clock";
import type { Key } from "../../terminal/events";

/** When a game moves on by itself, the keys that were already on their way must not act on what comes next. */
export class LateKeys {
  private until = 0;
  private last = { name: "", time: -Infinity };

  constructor(
    private readonly clock: Clock,
    /** How long they go on coming. */
    private readonly lateMs: number,
    /** A key that was late stays so while it comes again this soon, as one that is hammered does. */
    private readonly repeatMs = 0,
  ) {}

  get areDue(): boolean {
    return this.clock.now() < this.until;
  }

  expect(): this {
    this.until = this.clock.now() + this.lateMs;
    return this;
  }

  /** True for a key to drop. */
  catches({ name, action }: Key): boolean {
    const time = this.clock.now();
    const isSame = name === this.last.name && (action === "repeat" || time - this.last.time < this.repeatMs);
    const isLate = this.areDue || isSame;
    this.last = { name: isLate ? name : "", time };
    return isLate;
  }
}
