import { spriteCache, type Paint } from "../../graphics/drawing";
import type { Tone } from "../../graphics/palette";
import { dotArt, ORIGIN, type DotPaints } from "../../graphics/shapes";

/** In cells, at a scale of 1. */
export const PRIZE_SIZE = { width: 9, height: 5 };

const light = (tone: Tone): Paint => ({ tone, ascii: '#",', mono: "█▀▄", rank: 2 });
const dark = (tone: Tone): Paint => ({ tone, ascii: '%",', mono: "▒▀▄", rank: 1 });

const DOTS: DotPaints = {
  W: light("white"),
  y: light("accent"),
  m: light("tanSkin"),
  p: light("pink"),
  o: light("orange"),
  f: light("forest"),
  a: light("dim"),
  v: dark("violet"),
  t: dark("blueLight"),
  Y: dark("accentShade"),
  r: dark("red"),
  R: dark("redShade"),
  b: dark("blue"),
  g: dark("teal"),
  h: dark("hair"),
  K: { tone: "black", ascii: "o", mono: "·", glyphTone: "white", rank: 3 },
};

const SHADOW: Paint = { tone: "grayShade", ascii: ".", mono: "░", rank: 1 };
const SILHOUETTE: DotPaints = Object.fromEntries(Object.keys(DOTS).map((letter) => [letter, SHADOW]));

export const prizeSprite = spriteCache((art: string, isWon: boolean, scale: number) => ({
  isOnScreen: true,
  shapes: [dotArt(art, isWon ? DOTS : SILHOUETTE, ORIGIN, scale)],
}));
