import { capitalized } from "../engine/words";
import {
  figureText,
  MAX_NAME_LENGTH,
  TOP_PLACES,
  type Entry,
  type Leaderboard,
} from "../storage/leaderboard";
import type { Area, Panel } from "./picture";
import { accent, bold, dim, fit, padStart } from "./text";

const FIGURE_WIDTH = 9;
const DATE_WIDTH = 10;
/** The heading, the places and a border. */
export const TOP_TEN_HEIGHT = TOP_PLACES + 3;

/** A heading and a line for each entry, without colour. The settings are not cut unless `width` is given. */
export function leaderboardLines(
  leaderboard: Leaderboard,
  entries: readonly Entry[],
  width?: number,
): string[] {
  const line = (place: string, figures: string[], name: string, date: string, settings: string): string => {
    const numbers = figures.map((figure) => padStart(figure, FIGURE_WIDTH)).join("");
    const whole = `${padStart(place, 2)} ${numbers}  ${fit(name, MAX_NAME_LENGTH)} ${fit(date, DATE_WIDTH)}  ${settings}`;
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

export function topTenPanel(
  area: Area,
  leaderboard: Leaderboard,
  entries: readonly Entry[],
  marked: readonly Entry[],
  isReadable: boolean,
): Panel {
  const [heading = "", ...rows] = leaderboardLines(leaderboard, entries, area.width - 4);
  const lines = entries.map((entry, index) => {
    const row = rows[index] ?? "";
    return marked.includes(entry) ? bold(accent(`▸${row}◂`)) : ` ${row}`;
  });
  if (lines.length === 0 && isReadable) lines.push("", dim("    Nobody yet."));
  return { ...area, lines: [dim(` ${heading}`), ...lines], border: "faint", title: "Top ten" };
}
