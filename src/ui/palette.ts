import type { Theme } from "../storage/settings";
import type { Abilities } from "../terminal/app";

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

  ice: [17, 16, 0],
  iceMarking: [19, 240, 8],
  wall: [103, 231, 7],
  trail: [68, 246, 7],
  trailEnd: [25, 240, 8],

  red: [203, 202, 9],
  redShade: [160, 160, 1],
  yellow: [227, 226, 11],
  yellowShade: [185, 184, 3],
  green: [30, 33, 6],
  greenShade: [23, 26, 4],
  gray: [240, 242, 7],
  grayShade: [238, 238, 8],

  sea: [25, 20, 4],
  shallows: [32, 20, 4],
  wave: [74, 45, 12],
  desert: [180, 178, 3],
  forest: [107, 178, 3],
  cloudShade: [252, 231, 7],
} as const;

export type Tone = keyof typeof PALETTE;
export const TONES = Object.keys(PALETTE) as Tone[];

export interface Look extends Abilities {
  theme: Theme;
}

/** blessed's number for the terminal's own colour. */
export const NO_COLOR = 0x1ff;

export function colorOf(tone: Tone, { colors, theme }: Look): number {
  const [standard, contrast, basic] = PALETTE[tone];
  if (colors === 0) return NO_COLOR;
  if (colors === 16) return basic;
  return theme === "contrast" ? contrast : standard;
}
