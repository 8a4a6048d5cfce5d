import type { Cancel, Clock } from "../engine/clock";
import { Decoder } from "./decoder";
import type { InputEvent, Key } from "./events";
import type { Decoded } from "./sequences";

/** How long an ESC waits for the rest of a sequence. */
const ESCAPE_MS = 50;
/** Longer than any delay before a key repeats, and than a slider takes to reach a wall. */
const SILENT_HOLD_MS = 1500;
const REPORTS_RELEASES = 2;

/** Turns bytes into input in which every press gets its release, whatever the terminal really reports. */
export class Keyboard {
  private readonly decoder = new Decoder();
  private readonly held = new Map<string, Key>();
  /** Some multiplexers pass on the releases of some keys only. The others are treated as taps. */
  private readonly neverReleased = new Set<string>();
  private readonly everReleased = new Set<string>();
  private reportsReleases = false;
  private cancelEscape: Cancel | null = null;
  private cancelWatch: Cancel | null = null;

  constructor(
    private readonly clock: Clock,
    private readonly emit: (event: InputEvent) => void,
  ) {}

  feed(bytes: Buffer): void {
    this.cancelEscape?.();
    const events = this.decoder.feed(bytes);
    const settle = (): void => this.decoder.settle().forEach((event) => this.take(event));
    this.cancelEscape = this.decoder.undecided ? this.clock.after(ESCAPE_MS, settle) : null;
    for (const event of events) this.take(event);
  }

  /** Lets go of every key, and of the timers. */
  releaseAll(): void {
    this.cancelEscape?.();
    this.cancelWatch?.();
    for (const key of this.held.values()) this.release(key);
  }

  private take(event: Decoded): void {
    if (event.type === "keyboard") {
      this.reportsReleases = (event.flags & REPORTS_RELEASES) !== 0;
    } else if (event.type === "key") {
      this.takeKey(event);
    } else {
      if (event.type === "blur") this.releaseAll();
      this.emit(event);
    }
  }

  private takeKey(key: Key): void {
    // Ctrl can be let go of before or after the letter.
    const id = key.name.replace(/^(ctrl|shift)\+/, "");
    const held = this.held.get(id);
    if (key.action === "release") {
      this.everReleased.add(id);
      this.neverReleased.delete(id);
      if (held) this.release(held);
    } else if (key.action === "repeat" && held) {
      this.emit(key);
    } else {
      if (held) this.giveUpOn(id, held);
      const trusted = key.action !== "tap" && this.reportsReleases && !this.neverReleased.has(id);
      if (trusted) this.held.set(id, key);
      this.emit({ ...key, action: trusted ? "press" : "tap" });
    }
    this.watchHeldKeys();
  }

  private watchHeldKeys(): void {
    this.cancelWatch?.();
    if (this.held.size === 0) return;
    this.cancelWatch = this.clock.after(SILENT_HOLD_MS, () =>
      this.held.forEach((key, id) => this.giveUpOn(id, key)),
    );
  }

  private giveUpOn(id: string, key: Key): void {
    if (!this.everReleased.has(id)) this.neverReleased.add(id);
    this.release(key);
  }

  private release(key: Key): void {
    for (const [id, held] of this.held) if (held === key) this.held.delete(id);
    this.emit({ ...key, action: "release" });
  }
}
