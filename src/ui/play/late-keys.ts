import { quote } from "../../engine/words";
import type { Key } from "../../terminal/events";
import type { Stage } from "../stage/stage";

/** When a game moves on by itself, the keys that were already on their way must not act on what comes next. */
export class LateKeys {
  private until = 0;
  private last = { name: "", time: -Infinity };

  constructor(
    private readonly stage: Stage,
    /** How long they go on coming. */
    private readonly lateMs: number,
    /** A key that was late stays so while it comes again this soon, as one that is hammered does. */
    private readonly repeatMs = 0,
  ) {}

  expect(): this {
    this.until = this.stage.clock.now() + this.lateMs;
    return this;
  }

  /** True for a key to drop. */
  catches({ name, text, action }: Key): boolean {
    const time = this.stage.clock.now();
    const isSame = name === this.last.name && (action === "repeat" || time - this.last.time < this.repeatMs);
    const isLate = this.areDue || isSame;
    this.last = { name: isLate ? name : "", time };
    if (isLate) this.stage.cameTooSoon(`the key ${quote(text.trim() || name)}`, this.lateMs);
    return isLate;
  }

  catchesClick(): boolean {
    if (this.areDue) this.stage.cameTooSoon("the click", this.lateMs);
    return this.areDue;
  }

  private get areDue(): boolean {
    return this.stage.clock.now() < this.until;
  }
}
