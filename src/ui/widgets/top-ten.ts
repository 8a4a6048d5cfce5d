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
import { accent, bold, dim, fit, padStart } from "../render/text";

/** A wider table than this spreads its columns out. */
const NARROW = 100;
const FIGURE_WIDTH = 9;
const DATE_WIDTH = 10;

/** A heading and a line for each entry, without colour. The settings are not cut unless `width` is given. */
export function leaderboardLines(
  leaderboard: Leaderboard,
  entries: readonly Entry[],
  width?: number,
): string[] {
  const room = width !== undefined && width > NARROW ? 6 : 0;
  const line = (place: string, figures: string[], name: string, date: string, settings: string): string => {
    const numbers = figures.map((figure) => padStart(figure, FIGURE_WIDTH + room)).join("");
    const whole = `${padStart(place, 2)} ${numbers}  ${" ".repeat(room)}${fit(name, MAX_NAME_LENGTH + room)} ${fit(date, DATE_WIDTH + room)}  ${settings}`;
    return width === undefined ? whole.trimEnd() : fit(whole, width);
  };
  const headings = leaderboard.columns.map(({ name }) => capitalized(name));
  const rows = entries.map(({ figures, name, date, settings }, index) => {
    const texts = leaderboard.columns.map((column, at) => figureText(column, figures[at] ?? null));
    return line(
      String(index + 1),
      texts,
      name,
      date,
      width ? (leaderboard.brief?.(settings) ?? settings) : settings,
    );
  });
  return [line("#", headings, "Name", "Date", "Settings"), ...rows];
}

export interface TopTen {
  leaderboard: Leaderboard;
  entries: readonly Entry[];
  marked: readonly Entry[];
  isReadable: boolean;
  /** Gets the index of an entry that is clicked. */
  choose?(index: number): void;
}

/** A tall area spaces the entries out, and a low one shows those round the first that is marked. */
export function topTenPanel(area: Area, { leaderboard, entries, marked, isReadable, choose }: TopTen): Panel {
  const [heading = "", ...rows] = leaderboardLines(leaderboard, entries, area.width - 4);
  const room = area.height - 3;
  const pitch = room >= 2 * TOP_PLACES ? 2 : 1;
  const focus = entries.findIndex((entry) => marked.includes(entry));
  const first = Math.max(0, focus + 1 - room);
  const lines = entries.slice(first, first + room).flatMap((entry, index) => {
    const row = rows[first + index] ?? "";
    return [...(pitch === 2 ? [""] : []), marked.includes(entry) ? bold(accent(`▸${row}◂`)) : ` ${row}`];
  });
  if (lines.length === 0 && isReadable) lines.push("", dim("    Nobody yet."));
  return {
    ...area,
    lines: [dim(` ${heading}`), ...lines],
    border: "faint",
    title: "Top ten",
    focus: focus < 0 ? undefined : (focus - first + 1) * pitch,
    click: choose && ((_, line) => void choose(first + Math.ceil(line / pitch) - 1)),
  };
}

/** Only the first figure and the name of each entry. A low area shows those round the first that is marked. */
export function narrowTopTenPanel(area: Area, { leaderboard, entries, marked, isReadable }: TopTen): Panel {
  const room = Math.min(area.height - 2, TOP_PLACES);
  const focus = entries.findIndex((entry) => marked.includes(entry));
  const first = Math.max(0, focus + 1 - room);
  const lines = entries.slice(first, first + room).map((entry, index) => {
    const figure = figureText(itemAt(leaderboard.columns, 0), entry.figures[0] ?? null);
    const row = fit(
      `${padStart(String(first + index + 1), 2)} ${padStart(figure, 3)} ${entry.name}`,
      area.width - 3,
    );
    return marked.includes(entry) ? bold(accent(`▸${row}`)) : ` ${row}`;
  });
  if (lines.length === 0 && isReadable) lines.push(dim(" Nobody yet."));
  return {
    ...area,
    height: lines.length + 2,
    lines,
    border: "faint",
    title: "Top ten",
    focus: focus < 0 ? undefined : focus - first,
  };
}
