import type { Size } from "../../terminal/events";
import { centred, hintAt, hintText, type Hint, type Panel } from "../render/picture";
import { accent, padEnd, widthOf, wrap } from "../render/text";
import type { Help, Page } from "../stage/page";

const MAX_TEXT_WIDTH = 72;
const MARGIN = 2;

/** A bordered box in the middle of the window, with its keys on the last line. */
export function dialogPanel(
  size: Size,
  title: string,
  text: readonly string[],
  hints: readonly Hint[],
): Panel {
  const wrapped = text
    .flatMap((line) => wrap(line, Math.min(MAX_TEXT_WIDTH, size.columns - 2 * MARGIN - 2)))
    .slice(0, size.rows - 4);
  const keys = hintText(hints);
  const inner = Math.max(...[title, keys, ...wrapped].map(widthOf)) + 2 * MARGIN;
  const indent = (line: string, by: number): string => " ".repeat(by) + line;
  const lines = [
    ...wrapped.map((line) => indent(line, MARGIN)),
    "",
    indent(keys, Math.floor((inner - widthOf(keys)) / 2)),
  ];
  const click = (column: number, line: number): string | undefined =>
    line === lines.length - 1 ? hintAt(hints, inner, column) : undefined;
  return { ...centred(size, inner + 2, lines.length + 2), lines, border: "accent", title, focus: 0, click };
}

export function helpDialog({ about, keys }: Help, close: (dialog: Page) => void): Page {
  const keyWidth = Math.max(...keys.map(([key]) => widthOf(key)));
  const text = [
    ...about,
    "",
    ...keys.map(([key, meaning]) => `${accent(padEnd(key, keyWidth))}  ${meaning}`),
  ];
  const dialog: Page = {
    overlay: true,
    typing: true,
    picture: (size) => ({ panels: [dialogPanel(size, "Help", text, [["esc", "or any key closes this"]])] }),
    help: () => ({ about, keys }),
    key: () => close(dialog),
    pointer({ action }) {
      if (action === "click") close(dialog);
    },
  };
  return dialog;
}
