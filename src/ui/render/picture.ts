import type { Tone } from "../../graphics/palette";
import type { Area, Placed } from "../../graphics/viewport";
import { STANDARD_SIZE, type Size } from "../../terminal/events";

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
  /** True for more lines than may fit, which are then scrolled to show the focus. */
  scrolls?: boolean;
  /** True for text to be copied. The mouse is left to the terminal while it shows. */
  selectable?: boolean;
  /** Gets the place of a click, inside any border. May return a key, which is then tapped. */
  click?(column: number, line: number): string | undefined;
}

/** One frame of a screen, the same for every look. Later panels cover earlier ones, and all cover the drawings. */
export interface Picture {
  /** Titles and the like, in screen units, which are always drawn with characters. */
  decor?: Placed;
  playfield?: Placed;
  /** A part of the playfield that the decor shows through. */
  inset?: Area;
  panels: Panel[];
}

export function centred({ columns, rows }: Size, width: number, height: number): Area {
  return { left: Math.floor((columns - width) / 2), top: Math.floor((rows - height) / 2), width, height };
}

/** The middle 80x24 of the window, or as much of that as there is, for screens that do not grow with it. */
export function standardArea(size: Size): Area {
  return centred(
    size,
    Math.min(size.columns, STANDARD_SIZE.columns),
    Math.min(size.rows, STANDARD_SIZE.rows),
  );
}

/** True for a window in which tables and results spread out, under a heading in big letters. */
export const isRoomy = ({ columns, rows }: Size): boolean => columns >= 120 && rows >= 44;

/** Where a page of tables goes, its top and bottom bars included. */
export function pageArea(size: Size): Area {
  return isRoomy(size)
    ? centred(size, Math.min(size.columns - 8, 150), Math.min(size.rows, 50))
    : standardArea(size);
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
