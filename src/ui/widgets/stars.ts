import { accent, bold, tint } from "../render/text";

export const starsText = (stars: number, most = 3): string =>
  bold(accent("★".repeat(stars))) + tint("faint", "☆".repeat(most - stars));
