import { Refusal } from "../engine/refusal";
import { quote } from "../engine/words";
import { keyEvent, NAMED_KEYS, STANDARD_SIZE, type InputEvent, type Key } from "./events";
import type { LinePiece } from "./lines";
import { Unquoter } from "./unquoter";

export const SCRIPT_NAME = "standard input";
const MAX_WORD_LENGTH = 1000;
const MAX_WAIT_HOURS = 24;

export type ScriptStep =
  | { type: "input"; event: InputEvent }
  | { type: "wait"; milliseconds: number }
  | { type: "screen" }
  | { type: "state" };

/** What each step takes after its name. */
const ARGUMENTS = new Map([
  ["press", ["a key"]],
  ["release", ["a key"]],
  ["wait", ["a time, such as 2s or 250ms"]],
  ["click", ["a column", "a row"]],
  ["hover", ["a column", "a row"]],
]);

/** Yields each step as soon as its last word is complete, so that another program can converse with the game. */
export class ScriptParser {
  private mode: "words" | "comment" | "before text" | "text" = "words";
  private word = "";
  private words: string[] = [];
  private line = 1;
  private readonly unquoter = new Unquoter();

  *take(pieces: readonly LinePiece[]): Generator<ScriptStep> {
    for (const piece of pieces) yield* this.takePiece({ ...piece, text: this.unquoter.take(piece) });
  }

  private *takePiece(piece: LinePiece): Generator<ScriptStep> {
    for (const character of piece.text) {
      const isSpace = /\s/.test(character);
      if (this.mode === "comment" || (this.mode === "before text" && isSpace)) continue;
      if (this.mode !== "words") {
        this.mode = "text";
        yield { type: "input", event: keyEvent(isSpace ? " " : character) };
      } else if (isSpace || character === "#") {
        yield* this.endWord();
        if (character === "#") this.mode = "comment";
      } else {
        this.line = piece.line;
        this.word += character;
        if (this.word.length > MAX_WORD_LENGTH)
          throw this.refusal(`${quote(this.word)} is too long for a step`);
      }
    }
    if (!piece.endsLine) return;
    yield* this.endWord();
    this.mode = "words";
  }

  *end(): Generator<ScriptStep> {
    yield* this.take([{ text: "", line: this.line, endsLine: true }]);
    const [name] = this.words;
    if (name !== undefined) throw this.refusal(`${name} needs ${ARGUMENTS.get(name)?.join(" and ")}`);
  }

  private *endWord(): Generator<ScriptStep> {
    const { word, words } = this;
    if (word === "") return;
    this.word = "";
    // A single letter keeps its case, since `P` buys what `p` sells.
    words.push([...word].length > 1 ? word.toLowerCase() : word);
    const [name = "", ...rest] = words;
    if (rest.length < (ARGUMENTS.get(name)?.length ?? 0)) return;
    this.words = [];
    if (name === "type") this.mode = "before text";
    else yield this.parseStep(name, rest);
  }

  private parseStep(name: string, [first = "", second = ""]: string[]): ScriptStep {
    switch (name) {
      case "screen":
      case "state":
        return { type: name };
      case "wait":
        return { type: "wait", milliseconds: this.parseTime(first) };
      case "press":
      case "release":
        return { type: "input", event: this.parseKey(first, name, "a key") };
      case "click":
      case "hover": {
        const column = this.parsePlace(first, "column", STANDARD_SIZE.columns);
        const row = this.parsePlace(second, "row", STANDARD_SIZE.rows);
        return {
          type: "input",
          event: { type: "pointer", action: name === "click" ? name : "move", column, row },
        };
      }
      default:
        return { type: "input", event: this.parseKey(name, "tap", "a step or a key") };
    }
  }

  private parseKey(word: string, action: Key["action"], expected: string): Key {
    if (NAMED_KEYS.includes(word) || /^(ctrl\+[a-z]|[^\p{C}\ufffd])$/u.test(word))
      return keyEvent(word, action);
    throw this.refusal(`${quote(word)} is not ${expected}`);
  }

  private parseTime(word: string): number {
    const [, amount, unit] = /^(\d+(?:\.\d*)?|\.\d+)(ms|s)$/.exec(word) ?? [];
    if (amount === undefined) throw this.refusal(`wait needs a time such as 2s or 250ms, not ${quote(word)}`);
    const milliseconds = Number(amount) * (unit === "s" ? 1000 : 1);
    if (milliseconds > MAX_WAIT_HOURS * 3_600_000)
      throw this.refusal(`a wait is at most ${MAX_WAIT_HOURS} hours`);
    return milliseconds;
  }

  private parsePlace(word: string, name: string, max: number): number {
    if (/^\d+$/.test(word) && Number(word) >= 1 && Number(word) <= max) return Number(word) - 1;
    throw this.refusal(`the ${name} must be a whole number from 1 to ${max}, not ${quote(word)}`);
  }

  private refusal(cause: string): Refusal {
    return new Refusal(`${SCRIPT_NAME}:${this.line}: ${cause}`);
  }
}
