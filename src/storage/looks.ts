export const THEMES = ["default", "contrast"] as const;
export type Theme = (typeof THEMES)[number];

/** From the coarsest way of drawing to the finest. The last two are real pixels. */
export const GRAPHICS = ["blocks", "fine", "kitty", "sixel"] as const;
export type Graphics = (typeof GRAPHICS)[number];

/** `auto` is the best text that the terminal draws cleanly. */
export const GRAPHICS_CHOICES = ["auto", ...GRAPHICS] as const;
export type GraphicsChoice = (typeof GRAPHICS_CHOICES)[number];
