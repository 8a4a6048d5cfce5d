import type { Paint, Shape } from "./drawing";

export const FONT_HEIGHT = 5;

/** Each string is a glyph's five rows. */
const GLYPHS: Readonly<Record<string, string | undefined>> = {
  "0": "q#p #.# #.# #.# b#d",
  "1": ".#. ##. .#. .#. ###",
  "2": "##p ..# q#d #.. ###",
  "3": "##p ..# .## ..# ##d",
  "4": "#.# #.# b## ..# ..#",
  "5": "### #.. ##p ..# ##d",
  "6": "q## #.. ##p #.# b#d",
  "7": "### ..# .qd .#. .#.",
  "8": "q#p #.# ### #.# b#d",
  "9": "q#p #.# b## ..# ##d",
  A: "q#p #.# ### #.# #.#",
  B: "##p #.# ##. #.# ##d",
  C: "q## #.. #.. #.. b##",
  D: "##p #.# #.# #.# ##d",
  E: "### #.. ##. #.. ###",
  F: "### #.. ##. #.. #..",
  G: "q## #.. #.# #.# b#d",
  H: "#.# #.# ### #.# #.#",
  I: "### .#. .#. .#. ###",
  J: "..# ..# ..# #.# b#d",
  K: "#.# #qd ##. #bp #.#",
  L: "#.. #.. #.. #.. ###",
  M: "#p.q# ##### #.#.# #...# #...#",
  N: "#p.# ##p# #b## #.b# #..#",
  O: "q#p #.# #.# #.# b#d",
  P: "##p #.# ##d #.. #..",
  Q: "q#p. #.#. #.#. #.#. b###",
  R: "##p #.# ##d #bp #.#",
  S: "q## #.. b#p ..# ##d",
  T: "### .#. .#. .#. .#.",
  U: "#.# #.# #.# #.# b#d",
  V: "#.# #.# #.# b#d .#.",
  W: "#...# #...# #.#.# ##### #d.b#",
  X: "#.# b#d .#. q#p #.#",
  Y: "#.# #.# b#d .#. .#.",
  Z: "### .qd q#d #d. ###",
};
/** A dot with one corner rounded off: the corner that it curves about, across and down. */
const ROUNDED: Readonly<Record<string, readonly [number, number] | undefined>> = {
  q: [1, 1],
  p: [0, 1],
  b: [1, 0],
  d: [0, 0],
};
const GAP = ". . . . .";

interface Lettering {
  centre: number;
  top: number;
  /** Screen units to each of the font's dots. It must be even, so that letters fill whole cells. */
  scale: number;
  /** By the letter's index and the font's row. */
  paint(letter: number, row: number): Paint;
}

/** The columns of dots, with a blank one after each letter. */
function columnsOf(text: string): { letter: number; dots: string[] }[] {
  return [...text].flatMap((character, letter) => {
    const rows = (GLYPHS[character] ?? GAP).split(" ");
    return [...`${rows[0]}.`].map((_, column) => ({ letter, dots: rows.map((row) => row[column] ?? ".") }));
  });
}

/** In screen units, or Infinity if the font lacks one of the characters. */
export function letteringWidth(text: string, scale: number): number {
  const isInFont = [...text].every((character) => character === " " || GLYPHS[character]);
  return isInFont ? (columnsOf(text).length - 1) * scale : Infinity;
}

/** Big letters, in screen units. */
export function lettering(text: string, { centre, top, scale, paint }: Lettering): Shape {
  const columns = columnsOf(text);
  const width = (columns.length - 1) * scale;
  const left = Math.round(centre - width / 2);
  return {
    bounds: { left, top, right: left + width, bottom: top + FONT_HEIGHT * scale },
    paintAt(x, y) {
      const [across, down] = [(x - left) / scale, (y - top) / scale];
      const column = columns[Math.floor(across)];
      const dot = column?.dots[Math.floor(down)] ?? ".";
      const pivot = ROUNDED[dot];
      const isCutOff = pivot && Math.hypot((across % 1) - pivot[0], (down % 1) - pivot[1]) > 1;
      return column && dot !== "." && !isCutOff ? paint(column.letter, Math.floor(down)) : undefined;
    },
  };
}
