import type { Point } from "../engine/numbers";

export interface Size {
  columns: number;
  rows: number;
  /** How much taller half a cell is than it is wide, where that is known and the look can allow for it. */
  stretch?: number;
  /** True in real pixels, where nothing needs to keep to whole half cells. */
  hasPixels?: boolean;
}

export const STANDARD_SIZE: Size = { columns: 80, rows: 24 };
/** A larger window is used only this far, which bounds the memory and time that a frame takes. */
export const LARGEST_SIZE: Size = { columns: 500, rows: 200 };
export const SMALLEST_SIZE: Size = { columns: 76, rows: 20 };

export interface Key {
  type: "key";
  /** In lower case: `w`, `7`, `up`, `space`, `ctrl+s`. */
  name: string;
  /** What it types, if anything: `W`. */
  text: string;
  /** A tap will get no release. A press will, with any repeats in between. */
  action: "tap" | "press" | "repeat" | "release";
  /** For a tap that comes as fast as a held key's repeats. The first of those cannot be told from a tap. */
  seemsHeld?: true;
}

/** Columns and rows count from 0. */
export interface Pointer {
  type: "pointer";
  action: "click" | "move" | "wheel-up" | "wheel-down";
  column: number;
  row: number;
  /** From a terminal that reports pixels: columns across and half rows down, with fractions. */
  exact?: Point;
}

export interface Paste {
  type: "paste";
  text: string;
}

export type InputEvent =
  | Key
  | Pointer
  | Paste
  | { type: "blur" }
  /** The terminal has said what it can do, or is not going to. */
  | { type: "detected" }
  /** From a program between the player and this one, which has no screen of its own to say it on. */
  | { type: "notice"; text: string }
  | { type: "resize"; size: Size }
  /** The player has stopped the program with Ctrl+Z, or is back. */
  | { type: "suspended"; isSuspended: boolean };

export const NAMED_KEYS = [
  ...["up", "down", "left", "right", "enter", "space", "tab", "esc", "backspace"],
  ...["shift+tab", "home", "end", "pageup", "pagedown", "delete"],
];

/** The event for a key given by its name or by the character that it types. */
export function keyEvent(key: string, action: Key["action"] = "tap"): Key {
  if (key === " " || key === "space") return { type: "key", name: "space", text: " ", action };
  return { type: "key", name: key.toLowerCase(), text: [...key].length === 1 ? key : "", action };
}
