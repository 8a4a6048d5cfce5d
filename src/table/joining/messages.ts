// What a host and a peer say to each other, as one line of JSON each. Neither believes a word until it is checked.
import * as v from "valibot";
import { MAX_SEED } from "../../engine/dice";
import type { GameTypes } from "../../engine/game";
import { gameId, label, listOf, whole, within, type Schema } from "../../storage/disk/schema";
import { personName } from "../../storage/profile/names";
import { TOP_PLACES, type Entry } from "../../storage/scores/leaderboard";
import type { TablePhase } from "../any-table";

/** A released program refuses any other, and ignores fields that it does not know. So add fields, and leave this. */
export const PROTOCOL_VERSION = 1;

export const MOST_MOVES_A_TICK = 8;
export const MOST_HISTORY_STEPS = 1000;
const MOST_MOVES = 16 * MOST_MOVES_A_TICK;

export const FAREWELLS = ["closed", "taken", "version", "fault"] as const;
export type Farewell = (typeof FAREWELLS)[number];

export const REQUESTS = ["pause", "togglePause", "giveUp", "carryOn", "sayReady"] as const;
export type Request = (typeof REQUESTS)[number];

/** The sender has played every tick before `upTo`. Ticks count from the start of the run, which a pause ends. */
export interface Moves {
  type: "moves";
  run: number;
  upTo: number;
  /** How many of those ticks the sender is not sure of. Only the host's word counts. */
  unsettled: number;
  moves: [ticksAgo: number, code: number][];
}

export interface SeatNews {
  isReady: boolean;
  away: readonly string[];
}

export interface Hello {
  type: "hello";
  version: number;
  /** Lets a peer take its seat back from its own dead link. */
  ticket: string;
  /** How much of which game it has already. */
  has: { gameNumber: number; ticks: number };
  /** Of its newest rules. Release 2 does not say, which counts as 0, and so as the first deluxe. */
  rulesVersion: number;
}

export type ToHost =
  | Hello
  | { type: "hello"; version: number }
  | Moves
  | { type: "seat"; name: string; away: readonly string[] }
  | { type: "ask"; request: Request };

export interface GameNews<T extends GameTypes> {
  type: "game";
  gameNumber: number;
  id: string;
  seed: number;
  setup: T["setup"];
  /** 0 for a record that cannot be played again from its start. */
  rulesVersion: number;
}

export interface TableNews<T extends GameTypes> {
  type: "table";
  phase: TablePhase;
  setup: T["setup"];
  rulesVersion: number;
  /** Null while the clock is stopped. */
  run: number | null;
  gettingReady: boolean;
  gaveUp: "host" | "guest" | null;
  host: SeatNews;
  guest: SeatNews;
  league: readonly Entry[];
}

export type ToPeer<T extends GameTypes> =
  | { type: "bye"; reason: Farewell }
  | GameNews<T>
  /** The ticks that the peer has missed. A step is a command's code, or minus the ticks to play. */
  | { type: "history"; steps: number[] }
  | TableNews<T>
  | Moves;

/** Thirty of them go each second, so they travel as a bare list. */
export function lineOf(message: { type: string }): string {
  const { type, run, upTo, unsettled, moves } = message as Moves;
  return `${JSON.stringify(type === "moves" ? [type, run, upTo, unsettled, moves] : message)}\n`;
}

const count = whole(0, 1e9);
const away = listOf(label(24), 4);
const seat = v.object({ isReady: v.boolean(), away });

const moves = v.pipe(
  v.strictTuple([v.literal("moves"), count, count, count, listOf(v.strictTuple([count, count]), MOST_MOVES)]),
  v.transform(([type, run, upTo, unsettled, moves]): Moves => ({ type, run, upTo, unsettled, moves })),
);

export const toHost: Schema<ToHost> = v.union([
  moves,
  v.object({ type: v.literal("hello"), version: v.pipe(count, v.notValue(PROTOCOL_VERSION)) }),
  v.object({
    type: v.literal("hello"),
    version: count,
    ticket: label(40),
    has: v.object({ gameNumber: count, ticks: count }),
    rulesVersion: v.optional(count, 0),
  }),
  v.object({ type: v.literal("seat"), name: personName, away }),
  v.object({ type: v.literal("ask"), request: v.picklist(REQUESTS) }),
]);

const entry: Schema<Entry> = v.object({
  figures: listOf(v.nullable(within(-1e15, 1e15)), 8),
  name: label(200),
  date: label(200),
  settings: label(200),
  replay: label(200),
});

export function toPeer<T extends GameTypes>(setup: Schema<T["setup"]>): Schema<ToPeer<T>> {
  return v.union([
    moves,
    v.object({ type: v.literal("bye"), reason: v.fallback(v.picklist(FAREWELLS), "closed") }),
    v.object({
      type: v.literal("game"),
      gameNumber: count,
      id: gameId,
      seed: whole(0, MAX_SEED),
      setup,
      rulesVersion: count,
    }),
    v.object({ type: v.literal("history"), steps: listOf(whole(-1e6, 1e6), MOST_HISTORY_STEPS) }),
    v.object({
      type: v.literal("table"),
      phase: v.picklist(["setup", "playing", "given up", "finished"]),
      setup,
      rulesVersion: count,
      run: v.nullable(count),
      gettingReady: v.boolean(),
      gaveUp: v.nullable(v.picklist(["host", "guest"])),
      host: seat,
      guest: seat,
      league: listOf(entry, TOP_PLACES),
    }),
  ]) as Schema<ToPeer<T>>;
}

/** A message that is well formed, and that an honest program would not have sent. */
export class Fault extends Error {}

export function demand(isHonest: unknown): asserts isHonest {
  if (!isHonest) throw new Fault();
}
