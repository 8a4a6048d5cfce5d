// What an arcade and `carnival join` say to each other, as one line of JSON each. The arcade draws every page but a
// bout that the joiner can run, so the hall is written once.
import * as v from "valibot";
import { label, listOf, whole, within, type Schema } from "../../storage/disk/schema";
import { FROM_REFEREE, TO_REFEREE, type FromReferee, type ToReferee } from "../../table/bouts/messages";
import type { Abilities } from "../../terminal/app";
import { LARGEST_SIZE, type InputEvent, type Size } from "../../terminal/events";

/** What a joiner asks the server for, in place of a shell. */
export const ARCADE_SUBSYSTEM = "carnival-arcade";

/** A released program refuses any other, and ignores fields that it does not know. So add fields, and leave this. */
export const ARCADE_PROTOCOL = 1;

export const MOST_FRAME_BYTES = 1_000_000;
export const MOST_PASTED = 200;

/** What the joiner's terminal can do. */
export interface JoinerLook extends Pick<Abilities, "colors" | "unicode"> {
  joinsBlocks: boolean;
  reportsReleases: boolean;
  wantsSound: boolean;
}

export interface ArcadeHello {
  type: "hello";
  version: number;
  size: Size;
  look: JoinerLook;
  /** By game: the version of the rules that it can run. */
  rules: Record<string, number>;
  word?: string | undefined;
}

export type JoinerInput = Exclude<InputEvent, { type: "detected" | "suspended" }>;

export type ToArcade =
  | ArcadeHello
  | { type: "other version" }
  | { type: "input"; event: JoinerInput }
  | { type: "look"; look: JoinerLook }
  | { type: "redraw" }
  | ToReferee;

export type FromArcade =
  | { type: "frame"; text: string; wantsMouse: boolean }
  | { type: "copy"; text: string }
  /** By its voice's name, so an arcade can play only the joiner's own sounds. */
  | { type: "cue"; name: string; gain: number; pan: number; pitch: number }
  | { type: "hush" }
  /** After a closing it may soon be open again. */
  | { type: "bye"; lines: readonly string[]; isClosing: boolean }
  | FromReferee;

const size = v.object({ columns: whole(1, LARGEST_SIZE.columns), rows: whole(1, LARGEST_SIZE.rows) });
const look = v.object({
  colors: v.picklist([0, 16, 256]),
  unicode: v.boolean(),
  joinsBlocks: v.boolean(),
  reportsReleases: v.boolean(),
  wantsSound: v.boolean(),
});
const place = whole(0, LARGEST_SIZE.columns);

const event = v.variant("type", [
  v.object({
    type: v.literal("key"),
    name: label(24),
    text: label(24),
    action: v.picklist(["tap", "press", "repeat", "release"]),
    seemsHeld: v.exactOptional(v.literal(true)),
  }),
  v.object({
    type: v.literal("pointer"),
    action: v.picklist(["click", "move", "wheel-up", "wheel-down"]),
    column: place,
    row: place,
  }),
  v.object({ type: v.literal("paste"), text: label(MOST_PASTED) }),
  v.object({ type: v.literal("notice"), text: label(200) }),
  v.object({ type: v.literal("blur") }),
  v.object({ type: v.literal("resize"), size }),
]);

export const toArcade: Schema<ToArcade> = v.union([
  v.variant("type", [
    ...TO_REFEREE,
    v.object({ type: v.literal("input"), event }),
    v.object({ type: v.literal("look"), look }),
    v.object({ type: v.literal("redraw") }),
    v.object({
      type: v.literal("hello"),
      version: v.literal(ARCADE_PROTOCOL),
      size,
      look,
      rules: v.record(v.string(), whole(0)),
      word: v.optional(label(200)),
    }),
  ]),
  v.pipe(
    v.object({ type: v.literal("hello"), version: v.pipe(whole(0), v.notValue(ARCADE_PROTOCOL)) }),
    v.transform(() => ({ type: "other version" }) as const),
  ),
]);

/** Colours, the cursor's place, and clearing. An arcade can do nothing else to a joiner's terminal. */
const DRAWING_CODES = /\x1b\[[\d;]*[mHGJ]/g;

export const fromArcade: Schema<FromArcade> = v.variant("type", [
  ...FROM_REFEREE,
  v.object({
    type: v.literal("frame"),
    text: v.pipe(
      v.string(),
      v.check((text) => !/\p{Cc}/u.test(text.replace(DRAWING_CODES, ""))),
    ),
    wantsMouse: v.boolean(),
  }),
  v.object({
    type: v.literal("cue"),
    name: label(40),
    gain: within(0, 1),
    pan: within(-1, 1),
    pitch: within(-12, 12),
  }),
  v.object({ type: v.literal("hush") }),
  v.object({ type: v.literal("copy"), text: label(1000) }),
  v.object({ type: v.literal("bye"), lines: listOf(label(1000), 20), isClosing: v.boolean() }),
]);
