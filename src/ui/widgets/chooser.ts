import { clamp } from "../../engine/numbers";
import type { Area } from "../../graphics/viewport";
import type { Pointer } from "../../terminal/events";
import type { Panel } from "../render/picture";
import type { Action } from "../stage/actions";

const STEPS: Readonly<Record<string, number | undefined>> = { up: -1, "shift+tab": -1, down: 1, tab: 1 };

/** Which row of a list is selected, and the keys and clicks that change it. */
export class Chooser {
  private selected = 0;

  constructor(private readonly count: () => number) {}

  get index(): number {
    return clamp(this.selected, 0, Math.max(0, this.count() - 1));
  }

  select(index: number): void {
    this.selected = index;
  }

  get action(): Action {
    const when = this.count() > 1;
    const run = (key: string): void => this.move(key);
    return {
      keys: Object.keys(STEPS),
      shownAs: "↑↓",
      label: "choose",
      when,
      keepsPlace: true,
      repeats: true,
      run,
    };
  }

  /** For rows whose values go down and up with Left and Right. */
  formAction(step: (by: number) => void): Action {
    const run = (key: string): void => (key in STEPS ? this.move(key) : step(key === "left" ? -1 : 1));
    return {
      ...this.action,
      keys: [...Object.keys(STEPS), "left", "right"],
      shownAs: "↑↓←→",
      label: "set",
      run,
    };
  }

  move(key: string): void {
    this.selected = (this.index + (STEPS[key] ?? 0) + this.count()) % this.count();
  }

  wheel({ action }: Pointer): void {
    if (action === "wheel-up") this.selected = this.index - 1;
    if (action === "wheel-down") this.selected = this.index + 1;
  }

  /** True if a row is on the page that `panel` would show there. */
  isInView(index: number, { height }: Area): boolean {
    const pageOf = (row: number): number => Math.floor(row / (height - 2));
    return pageOf(index) === pageOf(this.index);
  }

  /** A bordered list, a page at a time. A click selects a row, and taps the key that `keyAt` gives for its column. */
  panel(
    area: Area,
    title: string,
    rows: readonly string[],
    keyAt: (column: number) => string | undefined,
  ): Panel {
    const visible = area.height - 2;
    const first = this.index - (this.index % visible);
    const lines = rows
      .slice(first, first + visible)
      .map((row, line) => (first + line === this.index ? "▸" : " ") + row);
    const pages = Math.ceil(rows.length / visible);
    const click = (column: number, line: number): string | undefined => {
      if (line < 0 || line >= lines.length) return undefined;
      this.selected = first + line;
      return keyAt(column);
    };
    const fullTitle = pages > 1 ? `${title} (${first / visible + 1} of ${pages})` : title;
    return { ...area, lines, title: fullTitle, border: "faint", selected: this.index - first, click };
  }
}

/** A list that the keys are not on. */
export const withoutSelection = (list: Panel): Panel => ({
  ...list,
  selected: undefined,
  lines: list.lines.map((line) => line.replace(/^▸/, " ")),
});
