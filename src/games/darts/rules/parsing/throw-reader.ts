import type { Point } from "../../../../engine/numbers";
import { plain, quote } from "../../../../engine/words";
import { parseNumber } from "./number-text";

const WORD = /[^\s,;()[\]]+/g;
const MAX_ECHO_LENGTH = 200;

/** Each with the key that means the same on the screens. */
const REQUESTS = [
  { request: "help", key: "?" },
  { request: "quit", key: "q" },
] as const;
type Request = (typeof REQUESTS)[number]["request"];

export type Answer = { typed: string } & ({ point: Point } | { problem: string } | { request: Request });

export function requestIn(word: string, takesKeys: boolean): Request | undefined {
  const typed = word.toLowerCase();
  return REQUESTS.find(({ request, key }) => typed === request || (takesKeys && typed === key))?.request;
}

/** Reads throws from a stream of numbers, however they are spread over lines and punctuated. */
export class ThrowReader {
  private rest = "";
  private half: { x: number; typed: string } | null = null;

  /** Only a person may use the keys: in release 1's scripts they are bad throws, which cost nothing. */
  constructor(private readonly takesKeys = false) {}

  add(line: string): void {
    this.rest = line;
  }

  /** Null when another line is needed. After a bad word the rest of its line is dropped, so later pairs stay pairs. */
  next(): Answer | null {
    const { rest, half } = this;
    const echo = (text: string): string =>
      plain(`${half?.typed ?? ""} ${text.trim()}`.slice(0, MAX_ECHO_LENGTH)).trim();
    let x = half?.x;
    this.rest = "";
    this.half = null;

    const bracketed = /^\s*[([]([^)\]]*)[)\]]/.exec(rest)?.[1];
    if (bracketed !== undefined && (bracketed.match(WORD)?.length !== 2 || half)) {
      return { typed: echo(rest), problem: `${quote(echo(rest))} is not a pair of numbers` };
    }
    for (const { 0: word, index } of rest.matchAll(WORD)) {
      const value = parseNumber(word);
      const request = requestIn(word, this.takesKeys);
      if (request) return { typed: echo(rest), request };
      if (value === null) return { typed: echo(rest), problem: `${quote(word)} is not a finite number` };
      if (x !== undefined) {
        const end =
          index + word.length + (/^\s*[)\]]/.exec(rest.slice(index + word.length))?.[0].length ?? 0);
        this.rest = rest.slice(end).replace(/^[\s,;]+/, "");
        return { typed: echo(rest.slice(0, end)), point: { x, y: value } };
      }
      x = value;
    }
    if (x !== undefined) this.half = { x, typed: echo(rest) };
    return null;
  }
}
