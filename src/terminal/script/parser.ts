import { Refusal, tolerate } from "../../engine/refusal";
import { quote } from "../../engine/words";
import { keyEvent } from "../events";
import type { LinePiece } from "../lines";
import { isText, withOperatorApart } from "./condition";
import { ARGUMENTS, isCheck, nameIn, parseStep, type Step } from "./steps";
import { Unquoter } from "./unquoter";

export const SCRIPT_NAME = "standard input";
const MAX_WORD_LENGTH = 1000;

export const atLine = (line: number, message: string): string => `${SCRIPT_NAME}:${line}: ${message}`;

/** A mistake is handed on and not thrown, since one that comes after the game has exited may not matter. */
export type ScriptStep = (Step | { type: "mistake"; name: string; cause: string }) & { line: number };

/** Yields each step as soon as its last word is complete, so that another program can converse with the game. */
export class ScriptParser {
  private mode: "words" | "comment" | "before typing" | "typing" | "rest of line" = "words";
  private word = "";
  /** Of the step that is being read, its name first. */
  private words: string[] = [];
  private line = 1;
  private readonly unquoter = new Unquoter();

  *take(pieces: readonly LinePiece[]): Generator<ScriptStep> {
    for (const piece of pieces) {
      for (const character of this.unquoter.take(piece)) yield* this.takeCharacter(character, piece.line);
      if (!piece.endsLine) continue;
      yield* this.endWord();
      if (isCheck(this.words[0])) yield this.endStep();
      this.mode = "words";
    }
  }

  *end(): Generator<ScriptStep> {
    yield* this.take([{ text: "", line: this.line, endsLine: true }]);
    if (this.words.length > 0) yield this.endStep();
  }

  private *takeCharacter(character: string, line: number): Generator<ScriptStep> {
    const { mode } = this;
    const isSpace = /\s/.test(character);
    if (mode === "comment" || (mode === "before typing" && isSpace)) return;
    if (mode === "before typing" || mode === "typing") {
      this.mode = "typing";
      yield { type: "key", key: keyEvent(isSpace ? " " : character), line };
    } else if (mode === "words" && (isSpace || character === "#") && !this.isInQuotes) {
      yield* this.endWord();
      if (character === "#") this.mode = "comment";
    } else {
      this.line = line;
      this.word += character;
      if (this.word.length > MAX_WORD_LENGTH)
        throw new Refusal(atLine(line, `${quote(this.word)} is too long for a step`));
    }
  }

  /** Only a check's value can be. Anywhere else, a quotation mark is the key. */
  private get isInQuotes(): boolean {
    return isCheck(this.words[0]) && /^[^"]*"[^"]*$/.test(this.word);
  }

  private *endWord(): Generator<ScriptStep> {
    const { word, words } = this;
    if (word === "") return;
    this.word = "";
    const [name, ...earlier] = words;
    if (name === undefined && nameIn(word) === "type") {
      this.mode = "before typing";
    } else if (isCheck(name)) {
      words.push(...(this.mode === "words" ? withOperatorApart(earlier, word) : [word]));
      if (isText(words[1])) this.mode = "rest of line";
      else if (words.length > 3) yield this.endStep();
    } else {
      words.push(name === undefined ? nameIn(word) : word);
      const [first = ""] = words;
      if (!isCheck(first) && words.length > (ARGUMENTS.get(first)?.length ?? 0)) yield this.endStep();
    }
  }

  private endStep(): ScriptStep {
    const [name = "", ...rest] = this.words.splice(0);
    let cause = "";
    const step = tolerate(
      () => parseStep(name, rest),
      (refused) => (cause = refused),
    );
    return { ...(step ?? { type: "mistake", name, cause }), line: this.line };
  }
}
