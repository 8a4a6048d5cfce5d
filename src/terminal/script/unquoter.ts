import type { LinePiece } from "../lines";

/**
 * Takes off the quotes that cmd's `echo` leaves round a line. Only a script's first word can open them, and a
 * quotation mark with a space after it is the key.
 */
export class Unquoter {
  private state: "start" | "maybe quoted" | "quoted" | "plain" = "start";
  private quote = "";
  /** What is dropped if the line ends here. */
  private heldBack = "";

  take({ text, endsLine }: LinePiece): string {
    if (this.state === "plain") return text;
    let passed = "";
    for (const character of text) passed += this.pass(character);
    if (!endsLine || this.state === "start") return passed;
    const loneQuote = this.state === "maybe quoted" ? this.quote : "";
    this.state = "plain";
    return passed + loneQuote;
  }

  private pass(character: string): string {
    const isSpace = /\s/.test(character);
    switch (this.state) {
      case "start":
        this.quote = /['"]/.test(character) ? character : "";
        if (!isSpace) this.state = this.quote ? "maybe quoted" : "plain";
        return this.quote ? "" : character;
      case "maybe quoted":
        this.state = isSpace || character === "#" ? "plain" : "quoted";
        return this.state === "plain" ? this.quote + character : character;
      case "quoted": {
        const earlier = this.heldBack;
        if (earlier && isSpace) {
          this.heldBack = `${this.quote} `;
          return "";
        }
        this.heldBack = character === this.quote ? character : "";
        return earlier + (this.heldBack ? "" : character);
      }
      case "plain":
        return character;
    }
  }
}
