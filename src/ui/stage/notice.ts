import type { Cancel, Clock } from "../../engine/clock";

const SHOWN_FOR_MS = 4000;

/** A message that goes away by itself. */
export class Notice {
  text = "";
  private cancel: Cancel | null = null;

  constructor(private readonly stage: { clock: Clock; redraw(): void }) {}

  show(text: string, milliseconds = SHOWN_FOR_MS): void {
    this.clear();
    this.text = text;
    this.cancel = this.stage.clock.after(milliseconds, () => this.clear());
  }

  clear(): void {
    this.cancel?.();
    this.text = "";
    this.stage.redraw();
  }
}
