// What `expect` and `until` ask, and whether it holds.
import { Refusal } from "../../engine/refusal";
import { folded, quote } from "../../engine/words";

const ORDERS = {
  "<": (a: number, b: number) => a < b,
  "<=": (a: number, b: number) => a <= b,
  ">": (a: number, b: number) => a > b,
  ">=": (a: number, b: number) => a >= b,
};
const OPERATORS = ["=", "!=", "<", "<=", ">", ">="] as const;
/** With the commas that the games print, or the exponent that JSON may. */
const NUMBER = /^[+-]?(\d{1,3}(,\d{3})+|\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const CONSTANTS = new Map([
  ["true", true],
  ["false", false],
  ["null", null],
]);

export interface Comparison {
  field: string;
  operator: (typeof OPERATORS)[number];
  value: number | string | boolean | null;
}

export type Condition = Comparison | { text: string };

export const isText = (word: string | undefined): boolean => word?.toLowerCase() === "text";

/** Parts a word such as `day>=3`. The value is left whole, whatever is in it. */
export function withOperatorApart(earlier: readonly string[], word: string): string[] {
  const parts = earlier.length < 2 ? /^([^=!<>]*)([=!<>]+)(.*)$/s.exec(word)?.slice(1) : undefined;
  return parts?.filter((part) => part !== "") ?? [word];
}

export function parseCondition(step: string, words: readonly string[]): Condition {
  const [field = "", second, third] = words;
  if (isText(field)) {
    if (second?.trim()) return { text: second.trim().replace(/^"(.+)"$/s, "$1") };
    throw new Refusal(`${step} text needs the text to look for, on the same line`);
  }
  const operator = OPERATORS.find((each) => each === second);
  if (second !== undefined && !operator)
    throw new Refusal(`${step} needs one of ${OPERATORS.join(" ")} after its field, not ${quote(second)}`);
  if (!operator || third === undefined || words.length > 3)
    throw new Refusal(`${step} needs a field, an operator and a value on one line, such as over = true`);
  const value = parseValue(third);
  if (operator in ORDERS && typeof value !== "number")
    throw new Refusal(`${operator} needs a number, not ${quote(third)}`);
  return { field, operator, value };
}

function parseValue(word: string): Comparison["value"] {
  const [, quoted] = /^"(.*)"$/s.exec(word) ?? [];
  if (quoted !== undefined) return quoted;
  if (word.startsWith('"')) throw new Refusal(`${quote(word.slice(1))} lacks its closing quotation mark`);
  if (NUMBER.test(word)) return Number(word.replaceAll(",", ""));
  const constant = CONSTANTS.get(word.toLowerCase());
  return constant === undefined ? word : constant;
}

export function compares(found: unknown, { operator, value }: Comparison): boolean {
  if (operator !== "=" && operator !== "!=")
    return typeof found === "number" && ORDERS[operator](found, Number(value));
  const isEqual =
    typeof found === "string" && typeof value === "string"
      ? folded(found) === folded(value)
      : found === value;
  return isEqual === (operator === "=");
}

const withSingleSpaces = (text: string): string => text.replace(/\s+/g, " ");

export const shows = (rows: readonly string[], text: string): boolean =>
  rows.some((row) => withSingleSpaces(row).includes(withSingleSpaces(text)));
