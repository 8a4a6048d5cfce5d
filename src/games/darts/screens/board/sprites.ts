// In screen units, so that they keep their size at any zoom.
import { flat, spriteCache, type Paint, type Shape } from "../../../../graphics/drawing";
import { box, disc, from, onlyIn, ORIGIN, polygon, ring, stroke, turned } from "../../../../graphics/shapes";
import type { Color } from "../../rules/board";
import { BARE, COLOR_PAINTS, SIGHT, toneOfPlayer } from "./paints";

const [STEEL, OUTLINE, SHADOW] = [flat("text"), flat("black"), flat("black", 0.35)];
/** Up and to the right of its point. */
const LEAN = -0.9;

export const dartSprite = spriteCache((player: number) => {
  const along = (start: number, end: number, width: number, paint: Paint, lean = LEAN): Shape => {
    const [first = ORIGIN, last = ORIGIN] = turned(
      [
        [start, 0],
        [end, 0],
      ],
      lean,
    );
    return stroke(first, last, width, paint);
  };
  const flight = (grown: number, paint: Paint): Shape =>
    polygon(
      turned(
        [
          [2.7 - 2 * grown, 0],
          [3.7, -0.85 - grown],
          [4.8 + grown, -0.85 - grown],
          [4.3 + grown, 0],
          [4.8 + grown, 0.85 + grown],
          [3.7, 0.85 + grown],
        ],
        LEAN,
      ),
      paint,
    );
  return {
    layer: 2,
    isOnScreen: true,
    text: { text: "×", tone: toneOfPlayer(player), ground: "black", isBold: true },
    shapes: [
      along(0, 3.6, 0.45, SHADOW, 0.25),
      flight(0.16, OUTLINE),
      along(0, 3, 0.36, OUTLINE),
      along(1, 2.2, 0.75, OUTLINE),
      flight(0, flat(toneOfPlayer(player))),
      along(0, 4.2, 0.12, STEEL),
      along(1, 2.2, 0.45, STEEL),
    ],
  };
});

const WAYS = turned([
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
]);

/** Its middle has the colour of what a dart would hit, which a half block on an edge might not show. */
export const sightSprite = spriteCache((under: Color | null) => {
  const centre = under ? COLOR_PAINTS[under].face : BARE;
  const arms = (start: number, end: number, width: number, paint?: Paint): Shape[] =>
    WAYS.map(({ x, y }) =>
      stroke(
        { x: x * start, y: y * start },
        { x: x * end, y: y * end },
        width,
        paint ?? (y === 0 ? SIGHT.across : SIGHT.down),
      ),
    );
  const blocks = (away: number, paint: Paint): Shape[] =>
    WAYS.map(({ x, y }) => box({ x: x * away, y: y * away }, 1, 1, paint));
  return {
    layer: 3,
    keepsToBlocks: true,
    isOnScreen: true,
    shapes: [
      ...onlyIn("blocks", ...arms(4, 4, 1, SIGHT.shadow), ...arms(2, 3, 1)),
      ...onlyIn(
        "fine",
        ...blocks(4, SIGHT.shadow),
        ...blocks(3, SIGHT.across),
        ...blocks(2, SIGHT.across),
        box(ORIGIN, 1, 1, centre),
      ),
      ...from(
        "pixels",
        ring(ORIGIN, 2.2, 0.55, OUTLINE),
        ...arms(1.1, 3.3, 0.55, OUTLINE),
        ring(ORIGIN, 2.2, 0.22, SIGHT.across),
        ...arms(1.1, 3.3, 0.22),
        disc(ORIGIN, 0.42, OUTLINE),
      ),
      ...onlyIn("blocks", disc(ORIGIN, 0.5, centre)),
      ...from("pixels", disc(ORIGIN, 0.24, under ? centre : SIGHT.across)),
    ],
  };
});
