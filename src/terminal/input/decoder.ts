import { meaningOf, type Decoded } from "./sequences";
import { Tokenizer, type Token, type Unfinished } from "./tokenizer";
import { isRelayed, parseWindowsKey, windowsStroke } from "./windows-keys";

/** Windows does not answer the request for its keys. The first one is the answer. */
const RELEASES_ARE_REPORTED: Decoded = { type: "answer", to: "keyboard", flags: 2 };
const ESC: Token = { type: "character", character: "\x1b", alt: false };

/** Turns a terminal's bytes into events, the same however the bytes are cut into reads. It has no clock. */
export class Decoder {
  private readonly tokenizer = new Tokenizer();
  /** For what the Windows console wraps up as keys. */
  private readonly relayed = new Tokenizer();
  private halfCharacter = "";
  private hasSeenWindowsKey = false;

  get unfinished(): Unfinished | null {
    return this.tokenizer.unfinished ?? this.relayed.unfinished;
  }

  feed(bytes: Buffer): Decoded[] {
    return this.tokenizer.feed(bytes).flatMap((token) => {
      const isWindowsKey = token.type === "csi" && token.final === "_" && /^[\d;]*$/.test(token.parameters);
      return isWindowsKey ? this.takeWindowsKey(token.parameters) : meaningsOf(token);
    });
  }

  giveUp(): Decoded[] {
    return [...this.tokenizer.giveUp(), ...this.relayed.giveUp()].flatMap(meaningsOf);
  }

  private takeWindowsKey(parameters: string): Decoded[] {
    const key = parseWindowsKey(parameters);
    const events = this.hasSeenWindowsKey ? [] : [RELEASES_ARE_REPORTED];
    this.hasSeenWindowsKey = true;
    const isInPaste = this.relayed.unfinished === "paste" && key.isDown;
    if (!isRelayed(key) && !isInPaste) return events.concat(windowsStroke(key) ?? []);
    if (!key.isDown || key.unit === 0) return events;

    const text = this.halfCharacter + String.fromCharCode(key.unit);
    this.halfCharacter = /[\ud800-\udbff]$/.exec(text)?.[0] ?? "";
    return this.halfCharacter
      ? events
      : events.concat(this.relayed.feed(Buffer.from(text)).flatMap(meaningsOf));
  }
}

function meaningsOf(token: Token): Decoded[] {
  const meaning = meaningOf(token);
  if (!meaning) return [];
  // Alt goes in front of keys only, so an ESC before a mouse report or an answer was the Esc key.
  const followsEsc = token.type === "csi" && token.alt && meaning.type !== "key";
  return followsEsc ? [...meaningsOf(ESC), meaning] : [meaning];
}
