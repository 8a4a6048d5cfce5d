import type { Cancel, Clock } from "../../engine/clock";
import type { InputEvent } from "../events";
import { Decoder } from "./decoder";
import { HeldKeys } from "./held-keys";
import type { Answer, Decoded } from "./sequences";
import type { Unfinished } from "./tokenizer";

/** How long each waits for its next byte. A slow link can part a sequence by 120 ms, even after its ESC. */
const PATIENCE_MS: Record<Unfinished, number> = { escape: 170, sequence: 250, late: 1000, paste: 1000 };
/** Two ESCs that are one key's come closer together than this. */
const SAME_KEY_MS = 20;
/** A unit that only gains a byte at a time for this long is really somebody typing. */
const MAX_TRICKLE_MS = 1500;
const ESC = 0x1b;
const REPORTS_RELEASES = 2;

/** A terminal's input, with time taken into account: a lone ESC, an unfinished sequence, a key that is held. */
export class Keyboard {
  private readonly decoder = new Decoder();
  private readonly keys: HeldKeys;
  private cancelPatience: Cancel | null = null;
  private lastRead = 0;
  private trickleStart = 0;

  constructor(
    private readonly clock: Clock,
    private readonly emit: (event: InputEvent | Answer) => void,
  ) {
    this.keys = new HeldKeys(clock, emit);
  }

  get reportsReleases(): boolean {
    return this.keys.reportsReleases;
  }

  feed(bytes: Buffer): void {
    const { decoder } = this;
    const now = this.clock.now();
    const wasEscKey =
      decoder.unfinished === "escape" && bytes[0] === ESC && now - this.lastRead > SAME_KEY_MS;
    const isTyping =
      bytes.length === 1 && now - this.trickleStart > MAX_TRICKLE_MS && decoder.unfinished !== "late";
    const events = wasEscKey || isTyping ? decoder.giveUp() : [];
    if (bytes.length > 1 || bytes[0] === ESC || decoder.unfinished === null) this.trickleStart = now;
    this.lastRead = now;
    this.take([...events, ...decoder.feed(bytes)]);
  }

  /** Lets go of every key, and of the timers. */
  releaseAll(): void {
    this.cancelPatience?.();
    this.keys.releaseAll();
  }

  private take(events: readonly Decoded[]): void {
    const { unfinished } = this.decoder;
    this.cancelPatience?.();
    this.cancelPatience =
      unfinished && this.clock.after(PATIENCE_MS[unfinished], () => this.take(this.decoder.giveUp()));
    for (const event of events) {
      if (event.type === "answer" && event.to === "keyboard")
        this.keys.isPromised = (event.flags & REPORTS_RELEASES) !== 0;
      if (event.type === "blur") this.keys.releaseAll();
      if (event.type === "key") this.keys.take(event);
      else this.emit(event);
    }
  }
}
