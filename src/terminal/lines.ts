import { Refusal } from "../engine/refusal";
import { grouped } from "../engine/words";

const MAX_LINE_LENGTH = 10_000_000;

export type ByteSource = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

export interface Piece {
  text: string;
  /** Counted from 1. */
  line: number;
  /** False if more of this line is still to come. */
  endsLine: boolean;
}

/** Yields text as it arrives, cut at line ends. `readline` would wait for a line's end, without limit. */
export async function* readPieces(source: ByteSource, name: string): AsyncGenerator<Piece[]> {
  const decoder = new TextDecoder();
  let line = 1;
  let length = 0;
  let afterReturn = false;
  for await (const bytes of source) {
    const text = decoder.decode(bytes, { stream: true });
    const parts = (afterReturn ? text.replace(/^\n/, "") : text).split(/\r\n?|\n/);
    if (text !== "") afterReturn = text.endsWith("\r");

    const pieces = parts.map((part, index) => ({ text: part, line: line + index, endsLine: index < parts.length - 1 }));
    const binary = pieces.find((piece) => piece.text.includes("\0"));
    if (binary) throw new Refusal(`${name}:${binary.line}: binary or UTF-16 data, where UTF-8 text was expected`);
    length = (parts.length > 1 ? 0 : length) + (parts.at(-1)?.length ?? 0);
    line += parts.length - 1;
    if (length > MAX_LINE_LENGTH) {
      throw new Refusal(`${name}:${line}: a line is longer than ${grouped(MAX_LINE_LENGTH)} characters`);
    }
    yield pieces;
  }
  if (length > 0) yield [{ text: decoder.decode(), line, endsLine: true }];
}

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
}
