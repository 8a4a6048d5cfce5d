import type { GameTypes } from "../engine/game";
import { capitalized } from "../engine/words";
import {
  figureText,
  MAX_NAME_LENGTH,
  TOP_PLACES,
  type Entry,
  type Leaderboard,
} from "../storage/leaderboard";
import type { Standings } from "../storage/standings";
import { askForText, tell } from "./dialogs";
import type { Area, Hint, Panel } from "./picture";
import type { Stage } from "./stage";
import { accent, bold, dim, fit, padStart, tint, withoutFolder } from "./text";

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
): Panel {
  const [heading = "", ...rows] = leaderboardLines(leaderboard, entries, area.width - 4);
  const lines = entries.map((entry, index) => {
    const row = rows[index] ?? "";
    return marked.includes(entry) ? bold(accent(`▸${row}◂`)) : ` ${row}`;
  });
  if (lines.length === 0) lines.push("", dim("    Nobody yet."));
  return { ...area, lines: [dim(` ${heading}`), ...lines], border: "faint", title: "Top ten" };
}

/** The part of an ending that all the games share: the top ten, naming an entry, and what went wrong. */
export class TopTenView<T extends GameTypes> {
  constructor(
    private readonly stage: Stage,
    private readonly standings: Standings<T>,
    private readonly rights = { mayName: true, seesProblems: true },
  ) {}

  get hints(): Hint[] {
    const hints: Hint[] = [];
    if (this.nameable.length > 0) hints.push(["n", "name your entry"]);
    if (this.problems.length > 0) hints.push(["!", "details"]);
    return hints;
  }

  /** The table, and under it one line for any problem. */
  panels(left: number, top: number, width: number): Panel[] {
    const { stored, league, newEntries } = this.standings;
    const leaderboard = topTenPanel(
      { left, top, width, height: TOP_TEN_HEIGHT },
      stored.leaderboard,
      league,
      newEntries,
    );
    const problem = fit(withoutFolder(this.problems[0] ?? ""), width);
    return [
      leaderboard,
      { left, top: top + TOP_TEN_HEIGHT, width, height: 1, lines: [tint("bad", problem)] },
    ];
  }

  key(name: string): void {
    if (name === "n" || name === "enter") this.askNames(this.nameable);
    if (name === "!" && this.problems.length > 0) tell(this.stage, "Problems", this.problems);
  }

  /** They name the host's files, which are no business of a guest. */
  private get problems(): string[] {
    return this.rights.seesProblems ? this.standings.problems : [];
  }

  private get nameable(): Entry[] {
    return this.rights.mayName ? this.standings.newEntries : [];
  }

  private askNames([entry, ...rest]: Entry[]): void {
    if (!entry) return;
    const place = this.standings.league.findIndex(
      (other) => other.replay === entry.replay && other.name === entry.name,
    );
    askForText(this.stage, `Name for place ${place + 1}`, MAX_NAME_LENGTH, (name) => {
      if (name !== "") this.standings.rename(entry, name);
      this.askNames(rest);
    });
  }
}
