import { capitalized } from "../../../engine/words";
import { bold, shortened, tint } from "../../../ui/render/text";
import { isSameName, type Names } from "../players";
import type { Result } from "../rules/match";
import { RINK } from "../rules/physics/rink";
import { bySide, type BySide, type Side } from "../rules/setup";
import { SIDE_TONE } from "./art/paints";

/** In columns. */
const LONGEST_SHOWN = 14;

/** Cut to a width, in the first way that tells the two apart. */
export function shownNames(names: Names, width = LONGEST_SHOWN): Names {
  const cut = (each: Names): Names => bySide((side) => shortened(each[side], width));
  const lastWords = bySide((side) => names[side].split(" ").at(-1) ?? "");
  return [names, lastWords].map(cut).find(areDifferent) ?? cut(fromDifference(names));
}

/** For a narrow column: first names, where those are enough. */
export function briefNames(names: Names, width: number): Names {
  const firstWords = bySide((side) => shortened(names[side].split(" ")[0] ?? "", width));
  return areDifferent(firstWords) ? firstWords : shownNames(names, width);
}

const areDifferent = ({ top, bottom }: Names): boolean => !isSameName(top, bottom);

/** Each with its first letter, and then from the letter before the first that differs. */
function fromDifference(names: Names): Names {
  const letters = bySide((side) => [...names[side]]);
  const isAlike = (index: number): boolean =>
    isSameName(letters.top[index] ?? "", letters.bottom[index] ?? "");
  let alike = 0;
  while (alike < letters.top.length && isAlike(alike)) alike++;
  return bySide(
    (side) => `${letters[side][0] ?? ""}…${letters[side].slice(Math.max(1, alike - 1)).join("")}`,
  );
}

export const inColor = (side: Side, text: string): string => bold(tint(SIDE_TONE[side], text));

export function scoreText(names: Names, { top, bottom }: BySide<number>): string {
  return `${inColor("top", `${names.top} ${top}`)} - ${inColor("bottom", `${bottom} ${names.bottom}`)}`;
}

export function resultText(result: Result, names: Names): string {
  return result === "draw" ? "drawn" : inColor(result, names[result]);
}

export const wins = (name: string): string => `${name} ${name === "You" ? "win" : "wins"}`;

/** A third of the rink's width, as someone at the bottom sees it. */
export const placeText = (x: number): string =>
  x < RINK.width / 3 ? "left" : x > (2 * RINK.width) / 3 ? "right" : "middle";

/** The side's own, where the names do not begin with two different plain letters. */
export function initialOf(side: Side, names: Names): string {
  const initials = bySide((each) => /^[a-z]/i.exec(names[each])?.[0].toUpperCase());
  return (
    (initials.top && initials.bottom && initials.top !== initials.bottom && initials[side]) ||
    capitalized(side).charAt(0)
  );
}
