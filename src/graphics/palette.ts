import type { Look } from "./look";

/**
 * Each tone's palette number in the default theme, in the high-contrast one, and on a 16-colour terminal.
 * Things that must be told apart differ along blue and orange or in lightness, never only in red and green.
 */
const PALETTE = {
  backdrop: [233, 16, 0],
  bar: [235, 16, 0],
  text: [253, 231, 15],
  dim: [246, 252, 7],
  faint: [240, 250, 8],
  accent: [220, 226, 11],
  accentShade: [172, 226, 3],
  good: [80, 51, 14],
  bad: [209, 208, 9],
  white: [231, 231, 15],
  black: [16, 16, 0],

  blue: [39, 51, 14],
  blueShade: [25, 27, 4],
  orange: [208, 208, 11],
  orangeShade: [130, 130, 1],
  violet: [141, 201, 13],
  violetLight: [183, 219, 13],

  ice: [17, 16, 0],
  iceHole: [19, 16, 0],
  tealIce: [23, 16, 0],
  tealHole: [30, 16, 0],
  plumIce: [53, 16, 0],
  plumHole: [90, 16, 0],
  wineIce: [52, 16, 0],
  wineHole: [88, 16, 0],
  slateIce: [235, 16, 0],
  slateHole: [238, 16, 0],
  iceMarking: [68, 246, 12],
  iceMarkingShade: [61, 242, 4],
  centreLine: [168, 246, 13],
  wall: [103, 231, 7],
  wallLight: [146, 231, 7],
  wallShade: [60, 250, 8],
  trail: [69, 248, 7],
  trailEnd: [26, 240, 8],
  blueLight: [123, 195, 15],
  orangeLight: [222, 229, 15],

  red: [203, 202, 9],
  redShade: [160, 160, 1],
  yellow: [227, 226, 11],
  yellowShade: [178, 178, 3],
  // Where only sixteen colours leave no safe green, its rim is cyan.
  green: [28, 78, 2],
  greenShade: [22, 35, 6],
  greenText: [77, 78, 2],
  teal: [37, 33, 6],
  tealShade: [30, 26, 4],
  sight: [231, 231, 13],
  gray: [241, 243, 7],
  grayShade: [238, 239, 8],

  paleSkin: [223, 223, 7],
  tanSkin: [180, 180, 7],
  brownSkin: [137, 137, 3],
  mouth: [52, 16, 0],
  hair: [94, 130, 1],
  pink: [211, 211, 13],
  purple: [91, 93, 5],

  sea: [25, 20, 4],
  shallows: [32, 26, 4],
  surf: [74, 33, 4],
  wave: [74, 45, 12],
  beach: [223, 178, 3],
  desert: [180, 178, 3],
  dunes: [137, 178, 3],
  forest: [107, 178, 3],
  hills: [65, 178, 3],
  cloudShade: [252, 231, 7],
  storm: [235, 16, 0],
  stormLight: [239, 16, 0],
  hull: [94, 16, 1],
  sky: [74, 33, 6],
  haze: [110, 39, 6],
  palm: [22, 22, 2],
} as const;

export type Tone = keyof typeof PALETTE;
export const TONES = Object.keys(PALETTE) as Tone[];

/** blessed's number for the terminal's own colour. */
export const NO_COLOR = 0x1ff;

export function colorOf(tone: Tone, { colors, theme }: Pick<Look, "colors" | "theme">): number {
  const [standard, contrast, basic] = PALETTE[tone];
  if (colors === 0) return NO_COLOR;
  if (colors === 16) return basic;
  return theme === "contrast" ? contrast : standard;
}

export type Rgb = readonly [red: number, green: number, blue: number];

/** What xterm shows for the tone's number, so that images and the text round them agree. */
export const rgbOf = (tone: Tone, theme: Look["theme"]): Rgb =>
  rgbOfColor(colorOf(tone, { colors: 256, theme }));

/** For a number from 16 up. The first sixteen are whatever a terminal's theme makes them. */
export function rgbOfColor(number: number): Rgb {
  const gray = 8 + 10 * (number - 232);
  if (number >= 232) return [gray, gray, gray];
  const level = (place: number): number => {
    const step = Math.floor((number - 16) / place) % 6;
    return step === 0 ? 0 : 55 + 40 * step;
  };
  return [level(36), level(6), level(1)];
}
