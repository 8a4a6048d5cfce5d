import type { Canvas, Ink } from "./canvas";

export const FONT_HEIGHT = 5;

/** Only the letters that the titles and banners use. Each string is a glyph's five rows. */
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
  C: "q## #.. #.. #.. b##",
  E: "### #.. ##. #.. ###",
  G: "q## #.. #.# #.# b#d",
  H: "#.# #.# ### #.# #.#",
  I: "### .#. .#. .#. ###",
  K: "#.# #qd ##. #bp #.#",
  L: "#.. #.. #.. #.. ###",
  M: "#p.q# ##### #.#.# #...# #...#",
  N: "#p.# ##p# #b## #.b# #..#",
  O: "q#p #.# #.# #.# b#d",
  R: "##p #.# ##d #bp #.#",
  T: "### .#. .#. .#. .#.",
  V: "#.# #.# #.# b#d .#.",
  Y: "#.# #.# b#d .#. .#.",
};
/** A dot with one corner rounded off: which corner, as halves across and down. */
const ROUNDED: Readonly<Record<string, readonly [number, number] | undefined>> = {
  q: [0, 0],
  p: [1, 0],
  b: [0, 1],
  d: [1, 1],
};
const GAP = ". . . . .";

export interface Lettering {
  centre: number;
  top: number;
  /** Canvas pixels to each of the font's. It must be even, so that letters fill whole cells. */
  scale: number;
  /** By the letter's index and the font's row. */
  ink(letter: number, row: number): Ink;
}

export function paintBigText(canvas: Canvas, text: string, { centre, top, scale, ink }: Lettering): void {
  const glyphs = [...text].map((character) => (GLYPHS[character] ?? GAP).split(" "));
  const advance = (rows: string[]): number => ((rows[0]?.length ?? 0) + 1) * scale;
  let left = Math.round(centre - (glyphs.reduce((width, rows) => width + advance(rows), 0) - scale) / 2);
  for (const [letter, rows] of glyphs.entries()) {
    for (const [row, dots] of rows.entries()) {
      for (const [column, dot] of [...dots].entries()) {
        if (dot !== ".")
          paintDot(canvas, left + column * scale, top + row * scale, scale, dot, ink(letter, row));
      }
    }
    left += advance(rows);
  }
}

function paintDot(canvas: Canvas, left: number, top: number, scale: number, dot: string, ink: Ink): void {
  const [cutAcross, cutDown] = ROUNDED[dot] ?? [];
  const half = scale / 2;
  for (const across of [0, 1]) {
    for (const down of [0, 1]) {
      if (across !== cutAcross || down !== cutDown)
        canvas.fill(left + across * half, top + down * half, half, half, ink);
    }
  }
}
