// What a referee and a joiner say to each other in a bout. Neither believes a word until it is checked.
import * as v from "valibot";
import { label, listOf, type Schema, whole } from "../../storage/disk/schema";
import { MOST_MOVES_A_TICK } from "../joining/messages";
import type { End } from "../joining/prediction";
import { type BoutNews, ENDINGS, HOLDS, PHRASES } from "./bout";
import { MOST_WAITING_MOVES } from "./move-schedule";
import { type ByEnd, ENDS } from "./versus";

/** The clock has started or stopped, at this state. The first of these begins the joiner's part in a bout. */
export interface RunNews {
  type: "run";
  game: string;
  own: End;
  run: number;
  isRunning: boolean;
  notice: number;
  /** It is checked once the game is known. */
  state: unknown;
  news: BoutNews;
}

/** The ticks before `upTo` have been played, and `taken` of the joiner's moves in this run have been given theirs. */
export interface Ticks {
  type: "ticks";
  upTo: number;
  taken: number;
  /** Those not told before. An end is its place in `ENDS`. */
  moves: [end: number, tick: number, code: number][];
}

export type FromReferee = RunNews | Ticks | { type: "news"; news: BoutNews } | { type: "bout over" };

export type ToReferee =
  | { type: "play"; run: number; tick: number; codes: number[] }
  | { type: "time-out" }
  | { type: "resign" }
  | { type: "say"; phrase: number };

const count = whole(0, 1e9);
const end = v.picklist(ENDS);
const name = label(40);
export const both = <Value>(each: Schema<Value>): Schema<ByEnd<Value>> =>
  v.object({ host: each, guest: each }) as Schema<ByEnd<Value>>;
export const ruling = v.nullable(v.object({ winner: v.nullable(end), how: v.picklist(ENDINGS) }));

const news: Schema<BoutNews> = v.object({
  names: both(name),
  isRated: v.boolean(),
  timeOuts: both(whole(0, 9)),
  ruling,
  hold: v.nullable(v.object({ why: v.picklist(HOLDS), end: v.nullable(end), seconds: whole(0, 999) })),
  turnSeconds: v.nullable(whole(0, 999)),
  pings: both(v.nullable(count)),
  said: v.nullable(v.object({ name, phrase: count })),
});

export const FROM_REFEREE = [
  v.object({
    type: v.literal("ticks"),
    upTo: count,
    taken: count,
    moves: listOf(v.strictTuple([whole(0, 1), count, count]), 2 * MOST_WAITING_MOVES),
  }),
  v.object({
    type: v.literal("run"),
    game: name,
    own: end,
    run: count,
    isRunning: v.boolean(),
    notice: whole(0, 30),
    state: v.unknown(),
    news,
  }),
  v.object({ type: v.literal("news"), news }),
  v.object({ type: v.literal("bout over") }),
] as const;

export const TO_REFEREE = [
  v.object({ type: v.literal("play"), run: count, tick: count, codes: listOf(count, MOST_MOVES_A_TICK) }),
  v.object({ type: v.literal("time-out") }),
  v.object({ type: v.literal("resign") }),
  v.object({ type: v.literal("say"), phrase: whole(0, PHRASES.length - 1) }),
] as const;
