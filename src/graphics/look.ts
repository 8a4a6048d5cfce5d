import type { Graphics, GraphicsChoice, Theme } from "../storage/looks";
import type { Abilities } from "../terminal/app";

/** How one person's screen is drawn. It never changes what happens in a game. */
export interface Look extends Abilities {
  theme: Theme;
  graphics: Graphics;
}

/** Those that a terminal can show. All but `blocks` need Unicode and 256 colours. */
export function graphicsOf({ colors, unicode, images = [], cellPixels }: Abilities): Graphics[] {
  if (!unicode || colors < 256) return ["blocks"];
  return ["blocks", "fine", ...(cellPixels ? images : [])];
}

/** Carnival is a character game first, so pixels are never the default. */
export function defaultGraphics(abilities: Abilities): "blocks" | "fine" {
  return abilities.joinsBlocks && graphicsOf(abilities).includes("fine") ? "fine" : "blocks";
}

export function chooseGraphics(wanted: GraphicsChoice, abilities: Abilities): Graphics {
  return graphicsOf(abilities).find((graphics) => graphics === wanted) ?? defaultGraphics(abilities);
}
