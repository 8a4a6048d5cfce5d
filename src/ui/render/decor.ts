import { Memo } from "../../engine/memo";
import { solid, type Figure, type Shape } from "../../graphics/drawing";
import { lettering } from "../../graphics/lettering";
import { Viewport, type Placed } from "../../graphics/viewport";
import type { Size } from "../../terminal/events";

/** Keeps a screen's titles and ornaments between frames, so that they are painted once. */
export class Decor {
  private readonly placed = new Memo<Placed>();

  /** `draw` is called again only when the size or one of `inputs` changes. */
  get(
    size: Size,
    inputs: readonly unknown[],
    draw: () => { backdrop?: Shape[]; figures?: Figure[] },
  ): Placed {
    return this.placed.get([size.columns, size.rows, ...inputs], () => ({
      viewport: Viewport.ofWindow(size),
      backdrop: [],
      figures: [],
      ...draw(),
    }));
  }
}

const GOLD = [solid("accent", 1, "#"), solid("accentShade", 1, "#")] as const;

/** In cells. */
export const HEADING_HEIGHT = 5;

export function heading(text: string, { columns }: Size, row: number): Shape {
  return lettering(text, {
    centre: columns / 2,
    top: 2 * row,
    scale: 2,
    paint: (_, line) => GOLD[line < 3 ? 0 : 1],
  });
}
