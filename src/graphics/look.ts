import type { Abilities } from "../terminal/app";

export const THEMES = ["default", "contrast"] as const;
export type Theme = (typeof THEMES)[number];

/** From the coarsest way of drawing to the finest. The last two are real pixels. */
export const GRAPHICS = ["blocks", "fine", "kitty", "sixel"] as const;
export type Graphics = (typeof GRAPHICS)[number];

/** `auto` is the best text that the terminal draws cleanly. */
export const GRAPHICS_CHOICES = ["auto", ...GRAPHICS] as const;
export type GraphicsChoice = (typeof GRAPHICS_CHOICES)[number];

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

/** Half blocks are too coarse to be anything but square. */
export function stretchOf({ graphics, cellPixels }: Look): number {
  return cellPixels && graphics !== "blocks" ? cellPixels.height / 2 / cellPixels.width : 1;
}

export const hasPixels = ({ graphics }: Look): boolean => graphics === "kitty" || graphics === "sixel";
