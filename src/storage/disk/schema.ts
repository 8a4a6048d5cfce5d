import * as v from "valibot";
import { isDate } from "../../engine/calendar";
import { MAX_SEED } from "../../engine/dice";
import { FRAMES_PER_REEL, type Film } from "../../engine/film";
import type { GameTypes } from "../../engine/game";
import type { Point, Range } from "../../engine/numbers";
import { RECORD_LIMITS, type GameRecord } from "../../engine/record";
import { Refusal } from "../../engine/refusal";
import { RULE_SETS } from "../../engine/rule-sets";
import { plain } from "../../engine/words";
import { GAME_ID } from "../saves/game-id";

const MAX_MESSAGE = 160;

export type Schema<Value> = v.GenericSchema<unknown, Value>;

/** What a game's stored data must look like. */
export interface GameSchemas<T extends GameTypes> {
  setup: Schema<T["setup"]>;
  state: Schema<T["state"]>;
  command: Schema<T["command"]>;
  scene: Schema<T["scene"]>;
  minds: Schema<T["minds"] | null>;
}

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

const film: Schema<Film> = v.pipe(
  v.object({
    framesPerSecond: within(1, 60),
    frames: whole(1, RECORD_LIMITS.frames),
    reels: v.array(v.string()),
  }),
  v.check(({ frames, reels }) => reels.length === Math.ceil(frames / FRAMES_PER_REEL), "reels are missing"),
);

/** The commands are left unchecked: those of other rules may have any shape. */
export function recordFields<T extends GameTypes>(schemas: GameSchemas<T>): Schema<GameRecord<T>> {
  return v.pipe(
    v.object({
      rulesVersion: whole(0),
      seed: whole(0, MAX_SEED),
      setup: schemas.setup,
      ticks: whole(0, RECORD_LIMITS.ticks),
      commands: listOf(v.unknown(), RECORD_LIMITS.commands),
      timeline: listOf(whole(0, RECORD_LIMITS.ticks), 2 * RECORD_LIMITS.commands),
      landmarks: listOf(
        v.object({ frame: whole(0, RECORD_LIMITS.frames), label: label(80) }),
        RECORD_LIMITS.landmarks,
      ),
      film,
      cutShort: v.optional(v.boolean(), false),
    }),
    v.check(
      ({ timeline, commands }) =>
        timeline.length % 2 === 0 &&
        timeline.every((value, index) => index % 2 === 0 || value < commands.length),
      "the timeline names a command that is not there",
    ),
  ) as Schema<GameRecord<T>>;
}
