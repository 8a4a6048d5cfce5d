import { bold, shortened, tint } from "../../../ui/render/text";
import type { Names } from "../players";
import type { Result } from "../rules/match";
import { bySide, type BySide, type Side } from "../rules/setup";
import { SIDE_TONE } from "./art/paints";

/** In columns. */
const LONGEST_SHOWN = 14;

export const shownNames = (names: Names, width = LONGEST_SHOWN): Names =>
  bySide((side) => shortened(names[side], width));

export const inColor = (side: Side, text: string): string => bold(tint(SIDE_TONE[side], text));

export function scoreText(names: Names, { top, bottom }: BySide<number>): string {
  return `${inColor("top", `${names.top} ${top}`)} - ${inColor("bottom", `${bottom} ${names.bottom}`)}`;
}

export function resultText(result: Result, names: Names): string {
  return result === "draw" ? "drawn" : inColor(result, names[result]);
}

export const wins = (name: string): string => `${name} ${name === "You" ? "win" : "wins"}`;
