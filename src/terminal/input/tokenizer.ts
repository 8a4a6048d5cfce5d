// The grammar of a terminal's input, after ECMA-48. It finds where each unit ends, and knows what none of them means.
import { StringDecoder } from "node:string_decoder";

/** `alt` is an extra ESC in front, which is how most terminals send that key. */
export type Token =
  | { type: "character"; character: string; alt: boolean }
  | { type: "csi" | "ss3"; parameters: string; final: string; alt: boolean }
  /** `ESC [ [ A` to `E`: F1 to F5 on the Linux console, and from Node before 22.17 on Windows. */
  | { type: "console key"; final: string }
  /** `ESC [ M` and three raw bytes, from a terminal without SGR mouse reports. */
  | { type: "old mouse"; bytes: number[] }
  /** OSC, DCS, APC, PM or SOS, by the character after its ESC. */
  | { type: "string"; opener: string; text: string }
  | { type: "paste"; text: string };

/** What only time can finish. After an ESC that was taken for the key, the rest of a sequence may still be "late". */
export type Unfinished = "escape" | "late" | "sequence" | "paste";

type State =
  | "text"
  | "escape"
  | "late"
  | "csi"
  | "ss3"
  | "console key"
  | "old mouse"
  | "string"
  | "string end"
  | "paste";

const ESC = "\x1b";
const BELL = "\x07";
/** Ctrl+C, and the two codes that cancel a sequence, of which one is Ctrl+Z. */
const CANCELS = "\x03\x18\x1a";
const STRING_OPENERS = "]P_^X";
const PASTE_END = `${ESC}[201~`;
const OLD_MOUSE_BYTES = 3;
/** Of one unit. The rest is passed over, so an endless one takes no memory. */
const MAX_KEPT_BYTES = 1024;

/** Gives the same tokens however the bytes are cut into reads. */
export class Tokenizer {
  private state: State = "text";
  private readonly utf8 = new StringDecoder("utf8");
  private isInCharacter = false;
  private alt = false;
  private opener = "";
  /** The unit so far, a character for each byte. */
  private kept = "";
  private pasteEndSeen = 0;
  private tokens: Token[] = [];

  get unfinished(): Unfinished | null {
    const { state } = this;
    if (state === "text") return this.alt || this.isInCharacter ? "sequence" : null;
    return state === "escape" || state === "late" || state === "paste" ? state : "sequence";
  }

  feed(bytes: Buffer): Token[] {
    for (const byte of bytes.toString("latin1")) this.take(byte);
    return this.tokens.splice(0);
  }

  /** Nothing more has come, so an ESC was the key, a paste is all there, and any other unit is dropped. */
  giveUp(): Token[] {
    const { state } = this;
    this.dropCharacter();
    if (state === "escape") this.emitEscapes(this.alt ? 2 : 1);
    this.finish(state === "paste" ? { type: "paste", text: this.keptText } : null);
    if (state === "escape") this.state = "late";
    return this.tokens.splice(0);
  }

  private take(byte: string): void {
    switch (this.state) {
      case "text":
        return this.takeText(byte);
      case "late":
        return byte === "[" ? this.begin("csi") : this.startAgainAt(byte);
      case "escape":
        return this.takeAfterEscape(byte);
      case "old mouse":
        this.keep(byte);
        if (this.kept.length < OLD_MOUSE_BYTES) return;
        return this.finish({ type: "old mouse", bytes: [...Buffer.from(this.kept, "latin1")] });
      case "string":
      case "string end":
        return this.takeInString(byte);
      case "paste":
        return this.takeInPaste(byte);
      default:
        return this.takeInSequence(byte);
    }
  }

  private takeText(byte: string): void {
    if (byte < "\x80") this.dropCharacter();
    if (byte === ESC) {
      this.alt = false;
      return this.begin("escape");
    }
    const text = this.utf8.write(Buffer.from(byte, "latin1"));
    this.isInCharacter = text === "" || text.endsWith("\ufffd");
    for (const character of text) this.finish({ type: "character", character, alt: this.alt });
  }

  private takeAfterEscape(byte: string): void {
    if (byte === "[" || byte === "O") return this.begin(byte === "[" ? "csi" : "ss3");
    // Two ESCs are Alt and a sequence only if a sequence follows. Otherwise the first was the key.
    if (this.alt) this.emitEscapes(1);
    this.alt = true;
    if (byte === ESC) return;
    this.opener = byte;
    this.begin(STRING_OPENERS.includes(byte) ? "string" : "text");
    if (this.state === "text") this.takeText(byte);
  }

  private takeInSequence(byte: string): void {
    const { state, kept, alt } = this;
    // Not a sequence after all. The byte still counts, so Ctrl+C always gets through.
    if (byte < " " || byte > "~") return this.startAgainAt(byte);
    if (state === "console key") return this.finish({ type: "console key", final: byte });
    // rxvt ends its shifted keys with a $, which the standard would have go on.
    if (byte < "@" && !(byte === "$" && /^\d+$/.test(kept))) return this.keep(byte);
    if (state === "csi" && kept === "" && byte === "[") return this.begin("console key");
    if (state === "csi" && kept === "" && byte === "M") return this.begin("old mouse");
    if (state === "csi" && kept === "200" && byte === "~") return this.begin("paste");
    const type = state === "csi" ? "csi" : "ss3";
    this.finish(kept.length < MAX_KEPT_BYTES ? { type, parameters: kept, final: byte, alt } : null);
  }

  private takeInString(byte: string): void {
    const isEnding = this.state === "string end";
    if (byte === (isEnding ? "\\" : BELL)) {
      this.finish({ type: "string", opener: this.opener, text: this.keptText });
    } else if (isEnding) {
      this.startAgainAt(ESC);
      this.take(byte);
    } else if (CANCELS.includes(byte)) this.startAgainAt(byte);
    else if (byte === ESC) this.state = "string end";
    else this.keep(byte);
  }

  private takeInPaste(byte: string): void {
    if (byte === PASTE_END[this.pasteEndSeen]) {
      if (++this.pasteEndSeen === PASTE_END.length) this.finish({ type: "paste", text: this.keptText });
      return;
    }
    this.keep(PASTE_END.slice(0, this.pasteEndSeen) + (byte === ESC ? "" : byte));
    this.pasteEndSeen = byte === ESC ? 1 : 0;
  }

  private get keptText(): string {
    return Buffer.from(this.kept, "latin1").toString();
  }

  private keep(bytes: string): void {
    if (this.kept.length < MAX_KEPT_BYTES) this.kept += bytes;
  }

  private begin(state: State): void {
    this.state = state;
    this.kept = "";
    this.pasteEndSeen = 0;
  }

  private finish(token: Token | null): void {
    this.state = "text";
    this.alt = false;
    if (token) this.tokens.push(token);
  }

  private startAgainAt(byte: string): void {
    this.finish(null);
    this.take(byte);
  }

  private dropCharacter(): void {
    if (this.isInCharacter) this.utf8.end();
    this.isInCharacter = false;
  }

  private emitEscapes(count: number): void {
    for (let each = 0; each < count; each++)
      this.tokens.push({ type: "character", character: ESC, alt: false });
  }
}
