import type { Canvas, Ink } from "./canvas";

export const FONT_HEIGHT = 5;

/** Only the letters that the titles and banners use. Each string is a glyph's five rows. */
const GLYPHS: Readonly<Record<string, string | undefined>> = {
  "0": "### #.# #.# #.# ###",
  "1": ".#. ##. .#. .#. ###",
  "2": "### ..# ### #.. ###",
  "3": "### ..# .## ..# ###",
  "4": "#.# #.# ### ..# ..#",
  "5": "### #.. ### ..# ###",
  "6": "### #.. ### #.# ###",
  "7": "### ..# ..# .#. .#.",
  "8": "### #.# ### #.# ###",
  "9": "### #.# ### ..# ###",
  A: ".#. #.# ### #.# #.#",
  C: ".## #.. #.. #.. .##",
  E: "### #.. ##. #.. ###",
  G: ".## #.. #.# #.# .##",
  H: "#.# #.# ### #.# #.#",
  I: "### .#. .#. .#. ###",
  K: "#.# #.# ##. #.# #.#",
  L: "#.. #.. #.. #.. ###",
  M: "#...# ##.## #.#.# #...# #...#",
  N: "#..# ##.# #.## #..# #..#",
  O: ".#. #.# #.# #.# .#.",
  R: "##. #.# ##. #.# #.#",
  T: "### .#. .#. .#. .#.",
  V: "#.# #.# #.# #.# .#.",
  Y: "#.# #.# .#. .#. .#.",
};
const GAP = ". . . . .";

export interface Lettering {
  centre: number;
  top: number;
  /** Canvas pixels to each of the font's. An even scale fills whole cells. */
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
        if (dot === "#")
          canvas.fill(left + column * scale, top + row * scale, scale, scale, ink(letter, row));
      }
    }
    left += advance(rows);
  }
}
