import { STANDARD_SIZE } from "../terminal/app";
import type { Size } from "../terminal/events";
import type { Canvas } from "./canvas";
import type { Tone } from "./palette";
import { accent, dim, widthOf } from "./text";

export interface Area {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** Describes one blessed widget: a box, or a list if it has a selection. */
export interface Panel extends Area {
  lines: readonly string[];
  align?: "center";
  border?: Tone;
  title?: string;
  ground?: Tone;
  selected?: number;
  /** The line that a screen reader should be on, if it is not the selected one. */
  focus?: number;
  /** True for text to be copied. The mouse is left to the terminal while it shows. */
  selectable?: boolean;
  /** Gets the place of a click, inside any border. May return a key, which is then tapped. */
  click?(column: number, line: number): string | undefined;
}

/** One frame of a screen, the same for every look. Later panels cover earlier ones, and all cover the canvas. */
export interface Picture {
  canvas?: Canvas;
  panels: Panel[];
}

/** A key and what it does. */
export type Hint = readonly [key: string, meaning: string];

export function contains({ left, top, width, height }: Area, column: number, row: number): boolean {
  return column >= left && column < left + width && row >= top && row < top + height;
}

export function centred({ columns, rows }: Size, width: number, height: number): Area {
  return { left: Math.floor((columns - width) / 2), top: Math.floor((rows - height) / 2), width, height };
}

/** The middle 80x24 of the window, for screens that do not grow with it. */
export function standardArea(size: Size): Area {
  return centred(size, STANDARD_SIZE.columns, STANDARD_SIZE.rows);
}

/** Lines that are centred across the whole window. */
export function banner(size: Size, top: number, lines: readonly string[]): Panel {
  return { left: 0, top, width: size.columns, height: lines.length, lines, align: "center" };
}

export function topBar(size: Size, line: string): Panel {
  return { ...banner(size, 0, [line]), ground: "bar" };
}

export function footerBar(size: Size, line: string): Panel {
  return { ...topBar(size, line), top: size.rows - 1 };
}

const HINT_GAP = "  ";

export function hintText(hints: readonly Hint[]): string {
  return hints.map(([key, meaning]) => `${accent(key)} ${dim(meaning)}`).join(HINT_GAP);
}

/** The key of the hint at a column of a line that has `hints` in its middle. */
export function hintAt(hints: readonly Hint[], width: number, column: number): string | undefined {
  let left = Math.floor((width - widthOf(hintText(hints))) / 2);
  for (const hint of hints) {
    const right = left + widthOf(hintText([hint]));
    if (column >= left && column < right) return /^[!-~]+$/.test(hint[0]) ? hint[0] : undefined;
    left = right + HINT_GAP.length;
  }
  return undefined;
}

/** The bottom row of a screen. Clicking a hint taps its key. */
export function hintBar(size: Size, hints: readonly Hint[]): Panel {
  const click = (column: number): string | undefined => hintAt(hints, size.columns, column);
  return { ...footerBar(size, hintText(hints)), click };
}
