import type { Cancel, Clock } from "../../engine/clock";
import type { Key } from "../events";
import type { Stroke } from "./strokes";

/** Longer than any delay before a key repeats, and than a slider takes to reach a wall. */
const SILENT_HOLD_MS = 1500;
/** A held key first repeats within `delay`, and then within `gap`. Closer than `burst`, taps have queued up. */
const REPEAT_MS = { delay: 700, gap: 100, burst: 4 };

interface Held {
  stroke: Stroke;
  time: number;
  repeats: number;
  cancelWatch?: Cancel;
}

/** Sees that every press gets its release, and that a repeat is known for one, whatever the terminal reports. */
export class HeldKeys {
  /** True once the terminal has said that it reports releases. */
  isPromised = false;
  private readonly held = new Map<string, Held>();
  /** Some multiplexers keep that promise for arrows and not for characters, so each kind has to show it. */
  private readonly kinds: Record<"character" | "other", "unknown" | "released" | "never released"> = {
    character: "unknown",
    other: "unknown",
  };
  private lastTap = { id: "", time: -Infinity, inARow: 0 };

  constructor(
    private readonly clock: Clock,
    private readonly emit: (key: Key) => void,
  ) {}

  /** False if a player's key may cut off another's hold. */
  get reportsReleases(): boolean {
    return this.isPromised && this.kinds.character !== "never released";
  }

  take(stroke: Stroke): void {
    const kind = kindOf(stroke);
    const held = this.held.get(stroke.id);
    if (stroke.action === "release") {
      this.kinds[kind] = "released";
      if (held) this.release(held);
    } else if (held && this.isRepeat(stroke, held)) {
      this.hold({ ...held, repeats: held.repeats + 1 });
      this.send(stroke, "repeat");
    } else {
      if (held) this.giveUpOn(held);
      if (stroke.action === "tap" && kind === "character" && /^[a-z]$/.test(stroke.name))
        this.notePlainLetter();
      if (stroke.action === "tap" || !this.isPromised || this.kinds[kind] === "never released")
        return this.tap(stroke);
      this.hold({ stroke, time: 0, repeats: 0 });
      this.send(stroke, "press");
    }
  }

  releaseAll(): void {
    for (const held of this.held.values()) this.release(held);
  }

  /** Windows and VS Code send a repeat as another press. Where no release may ever come, so is a second tap. */
  private isRepeat(stroke: Stroke, { time, repeats }: Held): boolean {
    if (stroke.action !== "press") return stroke.action === "repeat";
    if (this.kinds[kindOf(stroke)] === "released") return true;
    return this.clock.now() - time <= (repeats === 0 ? REPEAT_MS.delay : REPEAT_MS.gap);
  }

  private notePlainLetter(): void {
    if (this.isPromised && this.kinds.character === "unknown") this.kinds.character = "never released";
  }

  private tap(stroke: Stroke): void {
    const now = this.clock.now();
    const gap = this.lastTap.id === stroke.id ? now - this.lastTap.time : Infinity;
    const inARow = gap <= REPEAT_MS.delay ? this.lastTap.inARow + 1 : 1;
    this.lastTap = { id: stroke.id, time: now, inARow };
    const { type, name, text } = stroke;
    const seemsHeld = inARow > 2 && gap <= REPEAT_MS.gap && gap > REPEAT_MS.burst;
    this.emit({ type, name, text, action: "tap", ...(seemsHeld && { seemsHeld }) });
  }

  private hold(held: Held): void {
    held.cancelWatch?.();
    const fresh: Held = { ...held, time: this.clock.now() };
    fresh.cancelWatch = this.clock.after(SILENT_HOLD_MS, () => {
      // Only the last key pressed repeats, so on a terminal that has shown its releases silence means nothing.
      if (this.kinds[kindOf(held.stroke)] !== "released") this.giveUpOn(fresh);
    });
    this.held.set(held.stroke.id, fresh);
  }

  private giveUpOn(held: Held): void {
    const kind = kindOf(held.stroke);
    if (this.kinds[kind] === "unknown") this.kinds[kind] = "never released";
    this.release(held);
  }

  private release({ stroke, cancelWatch }: Held): void {
    cancelWatch?.();
    this.held.delete(stroke.id);
    this.send(stroke, "release");
  }

  private send({ type, name, text }: Stroke, action: Key["action"]): void {
    this.emit({ type, name, text, action });
  }
}

const kindOf = ({ isCharacter }: Stroke): "character" | "other" => (isCharacter ? "character" : "other");
