import { accent, bold, tint } from "./text";

/** Out of three. */
export const starsText = (stars: number): string =>
  bold(accent("★".repeat(stars))) + tint("faint", "·".repeat(3 - stars));
