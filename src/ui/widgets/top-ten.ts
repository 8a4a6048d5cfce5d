import { itemAt } from "../../engine/numbers";
import { capitalized } from "../../engine/words";
import type { Area } from "../../graphics/viewport";
import {
  figureText,
  MAX_NAME_LENGTH,
  TOP_PLACES,
  type Entry,
  type Leaderboard,
} from "../../storage/scores/leaderboard";
import type { Panel } from "../render/picture";
import { accent, bold, dim, fit, padStart, shown, widthOf, wrap } from "../render/text";

/** A wider table than this spreads its columns out. */
const NARROW = 100;
const FIGURE_WIDTH = 9;
const DATE_WIDTH = 10;
const INDENT = "     ";

/** A heading and a line for each entry, without colour, up to where the settings go. */
function columnLines(leaderboard: Leaderboard, entries: readonly Entry[], room = 0): string[] {
  const line = (place: string, figures: string[], name: string, date: string): string => {
    const numbers = figures.map((figure) => padStart(figure, FIGURE_WIDTH + room)).join("");
    return `${padStart(place, 2)} ${numbers}  ${" ".repeat(room)}${fit(name, MAX_NAME_LENGTH + room)} ${fit(date, DATE_WIDTH + room)}  `;
  };
  const headings = leaderboard.columns.map(({ name }) => capitalized(name));
  const rows = entries.map(({ figures, name, date }, index) => {
    const texts = leaderboard.columns.map((column, at) => figureText(column, figures[at] ?? null));
    return line(String(index + 1), texts, name, date);
  });
  return [line("#", headings, "Name", "Date"), ...rows];
}

/** For a screen, where the settings are cut to fit. */
function leaderboardLines(leaderboard: Leaderboard, entries: readonly Entry[], width: number): string[] {
  const brief = entries.map(({ settings }) => leaderboard.brief?.(settings) ?? settings);
  const lastColumn = ["Settings", ...brief];
  return columnLines(leaderboard, entries, width > NARROW ? 6 : 0).map((line, index) =>
    fit(line + itemAt(lastColumn, index), width),
  );
}

/** For standard output, where nothing is cut. Settings that do not fit beside an entry go under it. */
export function printedLines(leaderboard: Leaderboard, entries: readonly Entry[], width: number): string[] {
  const lastColumn = ["Settings", ...entries.map(({ settings }) => shown(settings))];
  return columnLines(leaderboard, entries).flatMap((line, index) => {
    const settings = itemAt(lastColumn, index);
    if (widthOf(line + settings) <= width) return [(line + settings).trimEnd()];
    return [line.trimEnd(), ...wrap(settings, width - INDENT.length).map((part) => INDENT + part)];
  });
}

export interface TopTen {
  leaderboard: Leaderboard;
  entries: readonly Entry[];
  marked: readonly Entry[];
  isReadable: boolean;
  title?: string | undefined;
  /** Gets the index of an entry that is clicked. */
  choose?(index: number): void;
}

/** For "filter". */
export const NARROWING_KEY = "f";

const FRAME = { border: "faint", title: "Top ten", scrolls: true } as const;

function focusOf({ entries, marked }: TopTen, pitch = 1): number | undefined {
  const index = entries.findIndex((entry) => marked.includes(entry));
  return index < 0 ? undefined : (index + 1) * pitch - 1;
}

/** A frame with the heading, and in it the entries. A tall area spaces them out. */
export function topTenPanels(area: Area, topTen: TopTen): Panel[] {
  const { leaderboard, entries, marked, isReadable, choose, title = FRAME.title } = topTen;
  const [heading, ...rows] = leaderboardLines(leaderboard, entries, area.width - 4);
  const inner = { left: area.left + 1, top: area.top + 2, width: area.width - 2, height: area.height - 3 };
  const pitch = inner.height >= 2 * TOP_PLACES ? 2 : 1;
  const lines = entries.flatMap((entry, index) => [
    ...(pitch === 2 ? [""] : []),
    marked.includes(entry) ? bold(accent(`▸${rows[index]}◂`)) : ` ${rows[index]}`,
  ]);
  if (lines.length === 0 && isReadable) lines.push("", dim("    Nobody yet."));
  const clickFrom = (first: number): Panel["click"] =>
    choose && ((_, line) => void choose(Math.floor((line - first) / pitch)));
  return [
    { ...area, ...FRAME, title, lines: [dim(` ${heading}`)], click: clickFrom(1) },
    { ...inner, lines, scrolls: true, focus: focusOf(topTen, pitch), click: clickFrom(0) },
  ];
}

/** Only the first figure and the name of each entry. */
export function narrowTopTenPanel(area: Area, topTen: TopTen): Panel {
  const lines = topTen.entries.map((entry, index) => {
    const figure = figureText(itemAt(topTen.leaderboard.columns, 0), entry.figures[0] ?? null);
    const row = fit(`${padStart(String(index + 1), 2)} ${padStart(figure, 3)} ${entry.name}`, area.width - 3);
    return topTen.marked.includes(entry) ? bold(accent(`▸${row}`)) : ` ${row}`;
  });
  if (lines.length === 0 && topTen.isReadable) lines.push(dim(" Nobody yet."));
  return {
    ...area,
    ...FRAME,
    height: Math.min(area.height, lines.length + 2),
    lines,
    focus: focusOf(topTen),
  };
}
