import { itemAt } from "../../../../engine/numbers";
import type { Paint } from "../../../../graphics/drawing";
import type { Tone } from "../../../../graphics/palette";
import type { Color } from "../../rules/board";

export const COLOR_TONES: Record<Color, Tone> = {
  Red: "red",
  Yellow: "yellow",
  Green: "green",
  Gray: "gray",
};

/** The colours, for a look without colour: the more ink, the more points. */
export const GLYPHS: Record<Color, string> = { Red: "@", Yellow: "+", Green: ":", Gray: "." };

/** The board's paints share one rank, so a look with one glyph a cell shows the lower half, where the mouse aims. */
const onBoard = (tone: Tone, ascii: string, weight = 1): Paint => ({ tone, ascii, rank: 1, weight });

const paintsOf = (color: Color, rim: Tone): { face: Paint; rim: Paint } => ({
  face: onBoard(COLOR_TONES[color], GLYPHS[color]),
  rim: onBoard(rim, GLYPHS[color], 1.3),
});

export const COLOR_PAINTS = {
  Red: paintsOf("Red", "redShade"),
  Yellow: paintsOf("Yellow", "yellowShade"),
  Green: paintsOf("Green", "greenShade"),
  Gray: paintsOf("Gray", "grayShade"),
};

export const BARE = onBoard("backdrop", " ");
/** Stripes on what a dart would turn gray. */
export const THREAT = { ...onBoard("grayShade", "~"), glyphTone: "accent" } satisfies Paint;
/** The front of the gray as it spreads. */
export const FRONT = onBoard("white", "*");

export const SIGHT = {
  across: { tone: "sight", ascii: "-", mono: "━", rank: 3, weight: 2 },
  down: { tone: "sight", ascii: "|", mono: "│", rank: 3, weight: 2 },
  shadow: { tone: "black", ascii: " ", rank: 0 },
} satisfies Record<string, Paint>;

const PLAYER_TONES = ["orange", "violet", "blue", "white"] as const;
/** Counted from 1. */
export const toneOfPlayer = (player: number): Tone => itemAt(PLAYER_TONES, player - 1);
