import { STANDARD_SIZE, type Size } from "../../terminal/events";
import { centred, footerBar, type Panel } from "../render/picture";
import { accent, keyLabel, padEnd, widthOf, wrap } from "../render/text";
import { applies, type Action } from "../stage/actions";
import { footerActions, hintAt, hintText } from "../stage/hints";
import type { Page } from "../stage/page";

const MAX_TEXT_WIDTH = 72;
const MARGIN = 2;
/** Two borders, the keys, and the gap above them. */
const FRAME_ROWS = 4;

/** A bordered box in the middle of the window, with its keys on the last line. Those of the page under it are hidden. */
export function dialog(
  title: string,
  text: (size: Size) => readonly string[],
  actions: Action[],
  focus = 0,
): Page {
  return {
    name: "dialog",
    overlay: true,
    picture: (size) => ({
      panels: [{ ...dialogPanel(size, title, text(size), footerActions(actions)), focus }],
    }),
    about: text(STANDARD_SIZE),
    actions: () => actions,
    footer: (size) => footerBar(size, ""),
  };
}

export function helpDialog(page: Page, everywhere: readonly Action[], close: (help: Page) => void): Page {
  // Opening it pauses the page, which would change its actions.
  const [about, actions] = [page.about, [...page.actions(), ...everywhere].filter(applies)];
  const help: Page = {
    ...dialog("Help", (size) => helpLines(about, actions, size), [
      { keys: ["esc"], label: "or any key closes this" },
    ]),
    name: "help",
    typing: true,
    takeKey() {
      close(help);
      return true;
    },
    pointer({ action }) {
      if (action === "click") close(help);
    },
  };
  return help;
}

/** A line for each key, or for two short ones where the window is too low for that. */
function helpLines(words: readonly string[], actions: readonly Action[], size: Size): string[] {
  const about = [...words.flatMap((line) => wrap(line, textWidthIn(size))), ""];
  const keysOf = ({ shownAs, keys }: Action): string => shownAs ?? keys.map(keyLabel).join(", ");
  const width = Math.max(0, ...actions.map((action) => widthOf(keysOf(action))));
  const rows = actions.map(
    (action) => `${accent(padEnd(keysOf(action), width))}  ${action.help ?? action.label}`,
  );
  const height = about.length + rows.flatMap((row) => wrap(row, textWidthIn(size))).length;
  if (height <= size.rows - FRAME_ROWS) return [...about, ...rows];
  const half = textWidthIn(size) >> 1;
  const short = rows.filter((row) => widthOf(row) < half);
  const pairs = short.flatMap((row, index) =>
    index % 2 === 0 ? padEnd(row, half) + (short[index + 1] ?? "") : [],
  );
  return [...about, ...rows.filter((row) => !short.includes(row)), ...pairs];
}

const textWidthIn = ({ columns }: Size): number => Math.min(MAX_TEXT_WIDTH, columns - 2 * MARGIN - 2);

function dialogPanel(size: Size, title: string, text: readonly string[], actions: readonly Action[]): Panel {
  const wrapped = text.flatMap((line) => wrap(line, textWidthIn(size))).slice(0, size.rows - FRAME_ROWS);
  const keys = hintText(actions);
  const inner = Math.max(...[title, keys, ...wrapped].map(widthOf)) + 2 * MARGIN;
  const indent = (line: string, by: number): string => " ".repeat(by) + line;
  const lines = [
    ...wrapped.map((line) => indent(line, MARGIN)),
    "",
    indent(keys, Math.floor((inner - widthOf(keys)) / 2)),
  ];
  const click = (column: number, line: number): string | undefined =>
    line === lines.length - 1 ? hintAt(actions, inner, column) : undefined;
  return { ...centred(size, inner + 2, lines.length + 2), lines, border: "accent", title, click };
}
