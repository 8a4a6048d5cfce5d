import { Refusal } from "../engine/refusal";
import { grouped } from "../engine/words";

/** These end an endless stream. */
const MAX_BYTES = 10_000_000;
const MAX_LINES = 1_000_000;

export type ByteSource = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

export interface LinePiece {
  text: string;
  /** Counted from 1. */
  line: number;
  /** False if more of this line is still to come. */
  endsLine: boolean;
}

/** Yields text as it arrives, cut at line ends. `readline` would wait for a line's end, without limit. */
export async function* readPieces(source: ByteSource, name: string): AsyncGenerator<LinePiece[]> {
  const decoder = new TextDecoder();
  let line = 1;
  let total = 0;
  let afterReturn = false;
  for await (const bytes of source) {
    const text = decoder.decode(bytes, { stream: true });
    const parts = (afterReturn ? text.replace(/^\n/, "") : text).split(/\r\n?|\n/);
    if (text !== "") afterReturn = text.endsWith("\r");

    const pieces = parts.map((part, index) => ({
      text: part,
      line: line + index,
      endsLine: index < parts.length - 1,
    }));
    const binary = pieces.find((piece) => piece.text.includes("\0"));
    if (binary)
      throw new Refusal(`${name}:${binary.line}: binary or UTF-16 data, where UTF-8 text was expected`);
    total += bytes.length;
    line += parts.length - 1;
    if (total > MAX_BYTES || line > MAX_LINES + 1) {
      throw new Refusal(
        `${name}:${line}: past the limit of ${MAX_BYTES / 1e6} MB or ${grouped(MAX_LINES)} lines`,
      );
    }
    yield pieces;
  }
  yield [{ text: decoder.decode(), line, endsLine: false }];
}

/** Yields whole lines. The last is left out if it is empty. */
export async function* readLines(source: ByteSource, name: string): AsyncGenerator<string> {
  let text = "";
  for await (const pieces of readPieces(source, name)) {
    for (const piece of pieces) {
      text += piece.text;
      if (!piece.endsLine) continue;
      yield text;
      text = "";
    }
  }
  if (text !== "") yield text;
}
