import type { Clock } from "../../../engine/clock";
import type { Key } from "../../../terminal/events";

/** About as long as a person takes to see that the screen has changed, and to stop. */
const REACTION_MS = 600;
/** A key that comes again this soon is being held or hammered. */
const REPEAT_MS = 250;

/** When the game stops by itself, the keys that were already on their way must not act on what comes next. */
export class LateKeys {
  private until = 0;
  private lastName = "";
  private lastTime = -Infinity;

  constructor(private readonly clock: Clock) {}

  get areDue(): boolean {
    return this.clock.now() < this.until;
  }

  expect(): void {
    this.until = this.clock.now() + REACTION_MS;
  }

  /** True for a key to drop. One that was dropped stays so while it goes on repeating. */
  catches({ name, action }: Key): boolean {
    const now = this.clock.now();
    const isSame = name === this.lastName && (action === "repeat" || now - this.lastTime < REPEAT_MS);
    const isLate = this.areDue || isSame;
    [this.lastName, this.lastTime] = [isLate ? name : "", now];
    return isLate;
  }
}
