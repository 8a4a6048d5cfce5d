// The steps of a script, and the words that make each.
import { Refusal } from "../../engine/refusal";
import { quote } from "../../engine/words";
import { keyEvent, LARGEST_SIZE, NAMED_KEYS, type Key, type Size } from "../events";
import { parseCondition, type Condition } from "./condition";

const MAX_WAIT_HOURS = 24;

export type Step =
  | { type: "key"; key: Key }
  /** Counted from 1. */
  | { type: "click" | "hover"; column: number; row: number }
  | { type: "wheel"; action: "wheel-up" | "wheel-down" }
  | { type: "size"; size: Size }
  | { type: "wait"; milliseconds: number }
  | { type: "screen" | "state" }
  | { type: "expect" | "until"; condition: Condition };

/** What each step takes after its name. A check's words are not counted, since they must be on its line. */
export const ARGUMENTS = new Map([
  ["press", ["a key"]],
  ["release", ["a key"]],
  ["wait", ["a time, such as 2s or 250ms"]],
  ["click", ["a column", "a row"]],
  ["hover", ["a column", "a row"]],
  ["wheel", ["up or down"]],
  ["size", ["a number of columns", "one of rows"]],
]);

export const isCheck = (name: string | undefined): name is "expect" | "until" =>
  name === "expect" || name === "until";

/** Refuses with the cause alone. */
export function parseStep(name: string, words: readonly string[]): Step {
  if (isCheck(name)) return { type: name, condition: parseCondition(name, words) };
  const needed = ARGUMENTS.get(name) ?? [];
  if (words.length < needed.length) throw new Refusal(`${name} needs ${needed.join(" and ")}`);
  const [first = "", second = ""] = words.map(nameIn);
  switch (name) {
    case "screen":
    case "state":
      return { type: name };
    case "wait":
      return { type: name, milliseconds: parseTime(first) };
    case "press":
    case "release":
      return { type: "key", key: parseKey(first, name, "a key") };
    case "click":
    case "hover":
      return { type: name, column: parseCount(first, "the column"), row: parseCount(second, "the row") };
    case "wheel":
      if (first === "up" || first === "down") return { type: name, action: `wheel-${first}` };
      throw new Refusal(`wheel needs up or down, not ${quote(first)}`);
    case "size": {
      const columns = parseCount(first, "the columns", LARGEST_SIZE.columns);
      return { type: name, size: { columns, rows: parseCount(second, "the rows", LARGEST_SIZE.rows) } };
    }
    default:
      return { type: "key", key: parseKey(name, "tap", "a step or a key") };
  }
}

/** A single letter keeps its case, since `P` buys what `p` sells. */
export const nameIn = (word: string): string => ([...word].length > 1 ? word.toLowerCase() : word);

function parseKey(word: string, action: Key["action"], expected: string): Key {
  if (NAMED_KEYS.includes(word) || /^(ctrl\+[a-z]|[^\p{C}\ufffd])$/u.test(word))
    return keyEvent(word, action);
  throw new Refusal(`${quote(word)} is not ${expected}`);
}

function parseTime(word: string): number {
  const [, amount, unit] = /^(\d+(?:\.\d*)?|\.\d+)(ms|s)$/.exec(word) ?? [];
  if (amount === undefined) throw new Refusal(`wait needs a time such as 2s or 250ms, not ${quote(word)}`);
  const milliseconds = Number(amount) * (unit === "s" ? 1000 : 1);
  if (milliseconds > MAX_WAIT_HOURS * 3_600_000)
    throw new Refusal(`a wait is at most ${MAX_WAIT_HOURS} hours`);
  return milliseconds;
}

export function parseCount(word: string, name: string, max = Infinity): number {
  if (/^\d+$/.test(word) && Number(word) >= 1 && Number(word) <= max) return Number(word);
  const range = max === Infinity ? "from 1" : `from 1 to ${max}`;
  throw new Refusal(`${name} must be a whole number ${range}, not ${quote(word)}`);
}
