// A port as it is seen from the sea: its sights in a row, between the sky and the water.
import type { Paint, Shape } from "../../../../graphics/drawing";
import type { Tone } from "../../../../graphics/palette";
import { box, dotArt, type DotPaints } from "../../../../graphics/shapes";
import type { Area } from "../../../../graphics/viewport";
import type { Port } from "../../rules/world";
import { MOORED_DHOW, SIGHT_ART } from "./sight-art";

/** In cells, at a scale of 1. */
export const PICTURE_ROWS = 5;
/** In dots. */
const SIGHT_WIDTH = 9;
const DHOW_WIDTH = 8;

const air = (tone: Tone, ascii = " "): Paint => ({ tone, ascii, mono: ascii, rank: 1 });
const wall = (tone: Tone, ascii = '#",', mono = "█▀▄"): Paint => ({ tone, ascii, mono, rank: 2 });

const SKY = [air("sky"), air("haze")] as const;
const SHORE = air("beach");
const WATER = { ...air("sea", "~"), rank: 2, glyphTone: "wave" } as const;
const DOTS: DotPaints = {
  W: wall("white"),
  s: wall("beach"),
  d: wall("dunes", '%",', "▓▀▄"),
  r: wall("redShade", '=",', "▒▀▄"),
  o: wall("accentShade"),
  y: wall("accent", "|'."),
  t: wall("tealShade", '@",', "▒▀▄"),
  g: wall("palm", '*",', "▒▀▄"),
  h: wall("hull", "|'.", "▓▀▄"),
  a: wall("wall", "/',", "░▀▄"),
  b: wall("wallShade", "\\',", "▒▀▄"),
  k: { tone: "black", ascii: "o", mono: "·", glyphTone: "white", rank: 3 },
};

/** In screen units. The area's height sets the scale. */
export function portPicture({ sights }: Port, { left, top, width, height }: Area): Shape[] {
  const scale = height / PICTURE_ROWS;
  const band = (from: number, dots: number, paint: Paint, length = width): Shape =>
    box({ x: left + length / 2, y: 2 * top + scale * (from + dots / 2) }, length, scale * dots, paint);
  const shown = sights.length > 0 ? sights : (["palms", "houses"] as const);
  const coast = width - scale * DHOW_WIDTH;
  const leftOf = (index: number): number =>
    left + Math.round(((coast - scale * SIGHT_WIDTH) * index) / Math.max(1, shown.length - 1));
  return [
    band(0, 4, SKY[0]),
    band(4, 3, SKY[1]),
    band(7, 3, WATER),
    band(7, 2, SHORE, coast),
    ...shown.map((sight, index) => dotArt(SIGHT_ART[sight], DOTS, { x: leftOf(index), y: 2 * top }, scale)),
    dotArt(MOORED_DHOW, DOTS, { x: left + coast, y: 2 * top + 3 * scale }, scale),
  ];
}
