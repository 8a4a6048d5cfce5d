// How the rivals' signatures look. Each has a glyph of its own, so that it reads without colour.
import { spriteCache, type Paint, type Shape, type Text } from "../../../../graphics/drawing";
import { box, disc, from, ORIGIN, ring, stroke } from "../../../../graphics/shapes";
import { CENTRE, RINK } from "../../rules/physics/rink";
import type { Signature, SignatureShot } from "../../rules/signatures/signature";
import { DOOR_LENGTH, HOOP } from "../../rules/signatures/tables";
import { WALL } from "../match/rink-viewport";
import { PAINTS } from "./paints";
import { LAYERS } from "./sprites";

const FLAME: Paint = { tone: "red", ascii: "&", mono: "▒", rank: 4, weight: 2 };
const door = (ascii: string): Paint => ({ tone: "accent", ascii, mono: ascii, rank: 7 });

/** What a rival's table has that is fixed to it. */
export function fixturesOf(signature: Signature | null): Shape[] {
  if (signature === "hoop") {
    const radius = HOOP.width / 2;
    return [ring(CENTRE, radius, 0.9, FLAME), ...from("pixels", ring(CENTRE, radius, 0.3, PAINTS.spark))];
  }
  if (signature !== "doors") return [];
  return [-1, 1].map((way) =>
    box(
      { x: CENTRE.x + (way * (RINK.width + WALL)) / 2, y: CENTRE.y },
      WALL,
      DOOR_LENGTH,
      door(way < 0 ? "<" : ">"),
    ),
  );
}

const TELLS: Record<SignatureShot, Text> = {
  banana: { text: "o", tone: "yellow", isBold: true },
  smash: { text: "!", tone: "red", isBold: true },
  knife: { text: "v", tone: "white", isBold: true },
  vanish: { text: "?", tone: "violetLight", isBold: true },
};

/** In place of an aim's dot. It is a character in every look, as the words that explain it say. */
export const tellSprite = spriteCache((shot: SignatureShot) => ({
  layer: LAYERS.obstacle,
  text: TELLS[shot],
}));

export const TARGET_SPRITE = {
  layer: LAYERS.spark,
  shapes: [
    ring(ORIGIN, 1.4, 0.35, FLAME),
    disc(ORIGIN, 0.5, PAINTS.spark),
    stroke({ x: -2, y: 0 }, { x: 2, y: 0 }, 0.15, PAINTS.spark),
  ],
  text: { text: "(+)", tone: "yellow", ground: "redShade", isBold: true } satisfies Text,
};
