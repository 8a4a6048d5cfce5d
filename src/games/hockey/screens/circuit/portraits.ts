import { spriteCache, type Figure, type Paint } from "../../../../graphics/drawing";
import type { Tone } from "../../../../graphics/palette";
import { dotArt, ORIGIN, type DotPaints } from "../../../../graphics/shapes";
import type { Rival } from "../../rules/setup";
import { EXPRESSIONS, FACES, TROPHY } from "./portrait-art";

export type Mood = keyof typeof EXPRESSIONS;

/** In cells, at a scale of 1. */
export const PORTRAIT = { width: 16, height: 8 };
const EXPRESSION_ROW = 7;

const skin = (tone: Tone): Paint => ({ tone, ascii: ".", mono: " ", rank: 1 });
const cloth = (tone: Tone, ascii = "#", mono = "█▀▄"): Paint => ({ tone, ascii, mono, rank: 2 });
const feature = (tone: Tone, ascii: string): Paint => ({
  tone,
  ascii,
  mono: "█▀▄",
  glyphTone: "white",
  rank: 3,
});

const DOTS: DotPaints = {
  s: skin("paleSkin"),
  m: skin("tanSkin"),
  d: skin("brownSkin"),
  p: skin("pink"),
  W: skin("white"),
  h: cloth("hair", "%"),
  a: cloth("dim", "%", "▒"),
  k: cloth("faint"),
  y: cloth("accent", "+", "▒"),
  Y: cloth("accentShade", "+", "░"),
  r: cloth("red", "@"),
  R: cloth("redShade", "%", "▓"),
  o: cloth("orange", "%", "▓"),
  b: cloth("blue"),
  B: cloth("blueShade"),
  g: cloth("teal"),
  v: cloth("violet", "%", "▒"),
  V: cloth("purple"),
  t: cloth("blueLight", "'", "░"),
  K: feature("black", "o"),
  M: feature("mouth", "="),
};

const portraitSprite = spriteCache((rival: Rival, mood: Mood, scale: number) => ({
  isOnScreen: true,
  shapes: [
    dotArt(FACES[rival], DOTS, ORIGIN, scale),
    dotArt(EXPRESSIONS[mood], DOTS, { x: 0, y: EXPRESSION_ROW * scale }, scale),
  ],
}));

const trophySprite = spriteCache((scale: number) => ({
  isOnScreen: true,
  shapes: [dotArt(TROPHY, DOTS, ORIGIN, scale)],
}));

/** Where a picture's top left cell is, and how many half cells each of its dots takes. */
export interface Frame {
  left: number;
  top: number;
  scale: number;
}

export const portraitAt = ({ left, top, scale }: Frame, rival: Rival, mood: Mood): Figure => ({
  x: left,
  y: 2 * top,
  sprite: portraitSprite(rival, mood, scale),
});

export const trophyAt = ({ left, top, scale }: Frame): Figure => ({
  x: left,
  y: 2 * top,
  sprite: trophySprite(scale),
});
