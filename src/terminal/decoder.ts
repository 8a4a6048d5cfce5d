import { StringDecoder } from "node:string_decoder";
import { keyEvent } from "./events";
import { decodeCharacter, decodeCsi, decodeSs3, type Decoded } from "./sequences";

const ESC = "\x1b";
const MAX_PARAMETERS = 128;
/** A terminal without SGR mouse reports sends `ESC [ M` and three raw bytes, which must not become keys. */
const OLD_MOUSE_BYTES = 3;

/** Turns a terminal's bytes into events, the same however the bytes are cut into reads. */
export class Decoder {
  private readonly utf8 = new StringDecoder("utf8");
  private state: "text" | "escape" | "ss3" | "csi" = "text";
  private parameters = "";
  private toSkip = 0;
  private events: Decoded[] = [];

  feed(bytes: Buffer): Decoded[] {
    for (const character of this.utf8.write(bytes)) this.take(character);
    return this.events.splice(0);
  }

  /** True after an ESC that may be the Esc key or the start of a sequence. Only time can tell. */
  get undecided(): boolean {
    return this.state === "escape";
  }

  /** Nothing followed, so it was the key. */
  settle(): Decoded[] {
    if (!this.undecided) return [];
    this.state = "text";
    return [keyEvent("esc")];
  }

  private take(character: string): void {
    const { state } = this;
    if (this.toSkip > 0) {
      this.toSkip--;
    } else if (state === "text") {
      if (character === ESC) this.state = "escape";
      else this.emit(decodeCharacter(character));
    } else if (state === "escape" && (character === "[" || character === "O")) {
      this.state = character === "[" ? "csi" : "ss3";
      this.parameters = "";
    } else if (state === "escape" || character < " " || character > "~") {
      // Not a sequence after all. The character still counts, so Ctrl+C always gets through.
      this.emit(state === "escape" ? keyEvent("esc") : null);
      this.take(character);
    } else if (state === "ss3") {
      this.emit(decodeSs3(character));
    } else {
      this.takeInCsi(character);
    }
  }

  private takeInCsi(character: string): void {
    if (character < "@") {
      if (this.parameters.length < MAX_PARAMETERS) this.parameters += character;
      return;
    }
    if (character === "M" && this.parameters === "") this.toSkip = OLD_MOUSE_BYTES;
    this.emit(this.parameters.length < MAX_PARAMETERS ? decodeCsi(this.parameters, character) : null);
  }

  private emit(event: Decoded | null): void {
    this.state = "text";
    if (event) this.events.push(event);
  }
}
