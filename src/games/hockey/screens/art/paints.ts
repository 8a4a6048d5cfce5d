import { flat, solid, type Paint } from "../../../../graphics/drawing";
import type { Tone } from "../../../../graphics/palette";
import type { BySide } from "../../rules/setup";

export const SIDE_TONE: BySide<Tone> = { top: "orange", bottom: "blue" };

export const PAINTS = {
  marking: flat("iceMarking"),
  broadMarking: {
    tone: "iceMarkingShade",
    ascii: ".",
    mono: "·",
    glyphTone: "iceMarking",
    rank: 2,
    weight: 1.3,
  },
  centreLine: { tone: "centreLine", ascii: "-", rank: 3, weight: 2 },
  mouth: { tone: "black", ascii: " ", rank: 2 },
  sideWall: { tone: "wall", ascii: "|", mono: "█", rank: 6 },
  endWall: { tone: "wall", ascii: "#", mono: "█", rank: 6 },
  wallLight: flat("wallLight"),
  wallShade: flat("wallShade"),
  obstacle: { tone: "violet", ascii: "%", mono: "▒", rank: 7 },
  obstacleLight: flat("violetLight"),
  spark: { tone: "yellow", ascii: "*", rank: 7, weight: 2.5 },
  puckGroove: flat("dim"),
  shine: flat("white"),
  lettering: solid("accent", 4, "#"),
} satisfies Record<string, Paint>;

const icePaints = (
  ice: Tone,
  hole: Tone,
): Record<"ice" | "airHole" | "hairline" | "quietMarking", Paint> => ({
  ice: { tone: ice, ascii: " ", rank: 1 },
  airHole: flat(hole),
  // Between two rows, it is the foot of the upper one.
  hairline: { tone: ice, glyphTone: "centreLine", ascii: "- _", mono: "─ ▁", hairline: "─ ▁", rank: 3 },
  quietMarking: { tone: hole, glyphTone: "iceMarking", ascii: ".", mono: "·", rank: 2 },
});

/** Each rival has a table of their own. */
export const ICE_PAINTS = {
  navy: icePaints("ice", "iceHole"),
  teal: icePaints("tealIce", "tealHole"),
  plum: icePaints("plumIce", "plumHole"),
  wine: icePaints("wineIce", "wineHole"),
  slate: icePaints("slateIce", "slateHole"),
};
export type IceColor = keyof typeof ICE_PAINTS;

export type Warmth = "cool" | "warm" | "hot";

export const warmthOf = (heat: number): Warmth => (heat === 0 ? "cool" : heat < 6 ? "warm" : "hot");

function puckPaints(
  puck: Tone,
  trail: Tone,
  trailEnd: Tone,
): Record<"puck" | "trail" | "trailEnd" | "glow", Paint> {
  return {
    puck: { tone: puck, ascii: "@", mono: "█▀▄", rank: 10, weight: 1.5 },
    trail: { tone: trail, ascii: ":", mono: "░", rank: 5 },
    trailEnd: { tone: trailEnd, ascii: ".", mono: "·", rank: 4 },
    glow: flat(trail, 0.35),
  };
}

/** The puck itself stays the lightest thing on the ice. */
export const PUCK_PAINTS = {
  cool: puckPaints("white", "trail", "trailEnd"),
  warm: puckPaints("white", "accent", "accentShade"),
  hot: puckPaints("yellow", "red", "redShade"),
};

type SidePart =
  "slider" | "struck" | "shine" | "edge" | "glow" | "net" | "crease" | "post" | "confetti" | "lettering";

function sidePaints(
  tone: Tone,
  light: Tone,
  shade: Tone,
  glyphs: { ascii: string; mono: string },
): Record<SidePart, Paint> {
  return {
    slider: { tone, ...glyphs, rank: 8 },
    struck: { tone: light, ...glyphs, rank: 8 },
    shine: flat(light),
    edge: flat(shade),
    glow: flat(tone, 0.2),
    net: { tone: shade, ascii: ":", mono: "░", rank: 3 },
    crease: { tone: shade, ascii: "-", mono: "─", glyphTone: tone, rank: 3, weight: 2 },
    post: { tone, ascii: "O", mono: "█", rank: 7 },
    confetti: { tone: light, ascii: "*", rank: 4, weight: 2 },
    lettering: solid(tone, 4, "#"),
  };
}

/** The sliders differ in pattern as well as in colour. */
export const SIDE_PAINTS = {
  top: sidePaints("orange", "orangeLight", "orangeShade", { ascii: "=", mono: "▓▀▄" }),
  bottom: sidePaints("blue", "blueLight", "blueShade", { ascii: "#", mono: "█▀▄" }),
};
