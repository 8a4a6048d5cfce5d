// What a game says is there. It knows nothing of cells, glyphs or escape codes.
import type { Point } from "../engine/numbers";
import type { Tone } from "./palette";

export interface Paint {
  tone: Tone;
  /** For the ASCII look: the glyph for a whole cell, then for its upper and lower halves if they differ. */
  ascii: string;
  /** The same, for Unicode without colour. */
  mono?: string;
  /** The same, for half blocks in colour. It makes a line that is thinner than they can be, over `tone`. */
  hairline?: string;
  /** The glyph's tone, if `tone` would not show. */
  glyphTone?: Tone;
  /** Where a cell can show only one thing, the higher rank wins. */
  rank: number;
  /** How much more than its area it counts when a cell has room for two colours. For lines and small things. */
  weight?: number;
  /** Below 1, it is drawn only where the terminal can blend it. */
  opacity?: number;
}

/** For solid things, which keep their half-cell edges in every look. */
export const solid = (tone: Tone, rank: number, ascii = '#",'): Paint => ({ tone, rank, ascii, mono: "█▀▄" });

/** For a detail that only pixels show. */
export const flat = (tone: Tone, opacity?: number): Paint => ({ tone, rank: 0, ascii: " ", opacity });

/** `top` is the lesser y, whichever way up it is shown. */
export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export type Detail = "blocks" | "fine" | "pixels";

/** How finely a look can draw. */
export interface Resolution {
  detail: Detail;
  /** The thinnest line that shows, in the shape's own units. */
  line: number;
}

/** Anything at all: `shapes.ts` makes the usual ones. */
export interface Shape {
  bounds: Bounds;
  paintAt(x: number, y: number, resolution: Resolution): Paint | undefined;
  /** Without this, every look shows it. */
  details?: readonly Detail[];
}

/** Narrow characters of the program's own. A player's text goes in a panel. */
export interface Text {
  text: string;
  tone: Tone;
  /** Without one, it is whatever is underneath. */
  ground?: Tone;
  isBold?: boolean;
}

/** Something that moves or comes and goes. It is painted once and then reused, so make each only once. */
export interface Sprite {
  /** Round its own origin. The last is its body, which keeps its size wherever it is. */
  shapes?: readonly Shape[];
  /** A label; or, with shapes, what stands for them where there are only characters. */
  text?: Text;
  /** Where images are moved one by one, a higher layer covers a lower. The backdrop is 0, and this 1 unless given. */
  layer?: number;
  /** In half cells and upright, and not in the game's units. */
  isOnScreen?: boolean;
  /** Never nudged to fit the cells, because where it lies is a rule. */
  isExact?: boolean;
  /** Moved by whole half blocks, even among finer characters, which have no shape for most pieces of a thin cross. */
  keepsToBlocks?: boolean;
}

export interface Figure extends Point {
  sprite: Sprite;
  /** Where its text goes, if that is not the cell that it is in. */
  cell?: { column: number; row: number };
}

export interface Drawing {
  /** It is painted again only when it is another list. */
  backdrop: readonly Shape[];
  /** Later ones cover earlier ones, so their layers must not go down. */
  figures: readonly Figure[];
}

export const NO_BACKDROP: readonly Shape[] = [];

/** Text that starts in a cell. */
export const labelAt = (column: number, row: number, text: Text): Figure => ({
  x: 0,
  y: 0,
  cell: { column, row },
  sprite: { text },
});

const MAX_CACHED_SPRITES = 400;

/** Makes the sprite for each list of arguments once, up to a few hundred. */
export function spriteCache<Arguments extends (string | number | boolean | null)[]>(
  make: (...values: Arguments) => Sprite,
): (...values: Arguments) => Sprite {
  const sprites = new Map<string, Sprite>();
  return (...values) => {
    const key = values.join("\n");
    const known = sprites.get(key);
    if (known) return known;
    if (sprites.size === MAX_CACHED_SPRITES) sprites.clear();
    const sprite = make(...values);
    sprites.set(key, sprite);
    return sprite;
  };
}
