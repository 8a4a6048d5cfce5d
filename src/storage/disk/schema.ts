import * as v from "valibot";
import { isDate } from "../../engine/calendar";
import { MAX_SEED } from "../../engine/dice";
import type { Point, Range } from "../../engine/numbers";
import { Refusal } from "../../engine/refusal";
import { RULE_SETS } from "../../engine/rule-sets";
import { plain } from "../../engine/words";
import { GAME_ID } from "../saves/game-id";

const MAX_MESSAGE = 160;

export type Schema<Value> = v.GenericSchema<unknown, Value>;

export function check<Output>(
  schema: v.GenericSchema<unknown, Output>,
  value: unknown,
  source: string,
): Output {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const cause = issue.received === "undefined" ? "is missing" : issue.message.slice(0, MAX_MESSAGE);
  throw new Refusal(`${source}: ${v.getDotPath(issue)?.slice(0, MAX_MESSAGE) ?? "its content"}: ${cause}`);
}

export const within = (min: number, max: number): Schema<number> =>
  v.pipe(v.number(), v.minValue(min), v.maxValue(max));

export const whole = (min: number, max = Number.MAX_SAFE_INTEGER): Schema<number> =>
  v.pipe(within(min, max), v.integer());

export const wholeIn = ({ min, max }: Range): Schema<number> => whole(min, max);

export const listOf = <Item>(item: Schema<Item>, maxLength: number): Schema<Item[]> =>
  v.pipe(v.array(item), v.maxLength(maxLength));

export const pointOf = (coordinate: Schema<number>): Schema<Point> =>
  v.object({ x: coordinate, y: coordinate });

/** Text that is safe to show, whoever wrote it. */
export const label = (maxLength: number): Schema<string> =>
  v.pipe(v.string(), v.maxLength(maxLength), v.transform(plain));

/** A typed word, in whatever letter case. */
export const word = v.pipe(v.string(), v.trim(), v.toLowerCase());

export const dateSchema = v.pipe(v.string(), v.check(isDate, "is not a date such as 2026-12-25"));

export const ruleSet = v.picklist(RULE_SETS);

export const dice = v.object({ state: whole(0, MAX_SEED) });

export const gameId = v.pipe(v.string(), v.regex(GAME_ID, "is not the name of a game"));
