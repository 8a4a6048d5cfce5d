import { magnitude } from "../../../../engine/numbers";
import { spriteCache, type Paint, type Shape } from "../../../../graphics/drawing";
import type { Tone } from "../../../../graphics/palette";
import { LAYERS } from "./sprites";

const cloud = (tone: Tone): Paint => ({ tone, ascii: "o", mono: "░", rank: 5 });
/** Half cells have glyphs of their own, so that in every look exactly the deadly squares are drawn. */
const storm = (tone: Tone): Paint => ({ tone, glyphTone: "bad", ascii: "X*x", rank: 6, weight: 2 });

const FAIR = { top: cloud("white"), body: cloud("white"), base: cloud("cloudShade") };
export const STORM = { top: storm("stormLight"), body: storm("storm"), base: storm("black") };

/** In squares. A puff this large covers the whole of its square, and a little more. */
const PUFF = 0.78;
const SHADING = 0.9;

/** `rows` are the cloud's shape, parted by commas. Its origin is the top left corner. */
export const cloudSprite = spriteCache((rows: string, isStorm: boolean) => {
  const shape = rows.split(",");
  const isCovered = (x: number, y: number): boolean => shape[Math.floor(y)]?.[Math.floor(x)] === "#";
  const isPuff = (x: number, y: number): boolean => {
    for (let row = Math.floor(y) - 1; row <= y + 1; row++)
      for (let column = Math.floor(x) - 1; column <= x + 1; column++)
        if (isCovered(column, row) && magnitude(x - column - 0.5, y - row - 0.5) <= PUFF) return true;
    return false;
  };
  const paints = isStorm ? STORM : FAIR;
  const body: Shape = {
    bounds: { left: -1, top: -1, right: (shape[0]?.length ?? 0) + 1, bottom: shape.length + 1 },
    paintAt(x, y, { detail, line }) {
      // In a small window a half block is more than a square, and then it shows a storm that is anywhere in it.
      const spill = isStorm && line > 1 ? line / 2 - 1e-6 : 0;
      const isBlock = (across: number, down: number): boolean =>
        [-spill, spill].some(
          (dx) => isCovered(across + dx, down - spill) || isCovered(across + dx, down + spill),
        );
      const isIn = detail === "blocks" ? isBlock : isPuff;
      if (!isIn(x, y)) return undefined;
      return !isIn(x, y + SHADING) ? paints.base : isIn(x, y - SHADING) ? paints.body : paints.top;
    },
  };
  return { layer: isStorm ? LAYERS.storm : LAYERS.cloud, isExact: true, shapes: [body] };
});
