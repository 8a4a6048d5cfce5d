// How actions are shown: as hints, each a key and its label, which can be clicked.
import type { Size } from "../../terminal/events";
import { banner, type Panel } from "../render/picture";
import { accent, dim, keyLabel, unavailable, widthOf } from "../render/text";
import { applies, type Action } from "./actions";

export const shownKeyOf = ({ shownAs, keys: [first = ""] }: Action): string => shownAs ?? keyLabel(first);

export const footerActions = (actions: readonly Action[]): Action[] =>
  actions.filter((action) => action.inFooter !== false && (applies(action) || action.keepsPlace));

function hintOf(action: Action): string {
  const [key, { label }] = [shownKeyOf(action), action];
  return applies(action) ? `${accent(key)} ${dim(label)}` : unavailable(`${key} ${label}`);
}

/** Two spaces part the hints, or one where that is all that fits. */
const gapFor = (actions: readonly Action[], width: number): string =>
  widthOf(actions.map(hintOf).join("  ")) <= width ? "  " : " ";

export const hintText = (actions: readonly Action[], width = Infinity): string =>
  actions.map(hintOf).join(gapFor(actions, width));

/** The key of the hint at a column of a line that has the hints in its middle. */
export function hintAt(actions: readonly Action[], width: number, column: number): string | undefined {
  let left = Math.floor((width - widthOf(hintText(actions, width))) / 2);
  for (const action of actions) {
    const right = left + widthOf(hintOf(action));
    if (column >= left && column < right) return /^[!-~]+$/.exec(shownKeyOf(action))?.[0];
    left = right + gapFor(actions, width).length;
  }
  return undefined;
}

/** A line across the window. Clicking a hint taps its key. */
export function hintLine(size: Size, top: number, actions: readonly Action[]): Panel {
  const click = (column: number): string | undefined => hintAt(actions, size.columns, column);
  return { ...banner(size, top, [hintText(actions, size.columns)]), click };
}

export const hintBar = (size: Size, actions: readonly Action[]): Panel => ({
  ...hintLine(size, size.rows - 1, footerActions(actions)),
  ground: "bar",
});
