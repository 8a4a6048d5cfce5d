import { defineInk, solidInk } from "../../../ui/canvas";
import type { Tone } from "../../../ui/palette";
import type { BySide } from "../rules/setup";

export const SIDE_TONE: BySide<Tone> = { top: "orange", bottom: "blue" };

export const INKS = {
  ice: defineInk({ tone: "ice", ascii: " ", rank: 1 }),
  marking: defineInk({ tone: "iceMarking", ascii: ".", mono: "·", glyphTone: "trail", rank: 2 }),
  centreLine: defineInk({ tone: "iceMarking", ascii: "-", mono: "─", glyphTone: "trail", rank: 3 }),
  trailEnd: defineInk({ tone: "trailEnd", ascii: ".", mono: "·", rank: 4 }),
  trail: defineInk({ tone: "trail", ascii: ":", mono: "░", rank: 5 }),
  sideWall: defineInk({ tone: "wall", ascii: "|", mono: "█", rank: 6 }),
  endWall: defineInk({ tone: "wall", ascii: "#", mono: "█", rank: 6 }),
  obstacle: defineInk({ tone: "violet", ascii: "%", mono: "▒", rank: 7 }),
  puck: defineInk({ tone: "white", ascii: "@", mono: "█▀▄", rank: 10 }),
  lettering: solidInk("accent", 4, "#"),
};

/** The sliders differ in pattern as well as in colour. */
const SLIDER_GLYPHS = { top: { ascii: "=", mono: "▓▀▄" }, bottom: { ascii: "#", mono: "█▀▄" } };

export const SIDE_INKS = {
  top: {
    slider: defineInk({ tone: "orange", ...SLIDER_GLYPHS.top, rank: 8 }),
    struck: defineInk({ tone: "yellow", ...SLIDER_GLYPHS.top, rank: 8 }),
    net: defineInk({ tone: "orangeShade", ascii: ":", mono: "░", rank: 2 }),
    lettering: solidInk("orange", 4, "#"),
  },
  bottom: {
    slider: defineInk({ tone: "blue", ...SLIDER_GLYPHS.bottom, rank: 8 }),
    struck: defineInk({ tone: "good", ...SLIDER_GLYPHS.bottom, rank: 8 }),
    net: defineInk({ tone: "blueShade", ascii: ":", mono: "░", rank: 2 }),
    lettering: solidInk("blue", 4, "#"),
  },
};
