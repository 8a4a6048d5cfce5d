import type { Widgets } from "blessed";
import { itemAt } from "../engine/numbers";
import type { Size } from "../terminal/events";
import { blessed, createScreen, type Screen, type Widget } from "./blessed";
import { Canvas } from "./canvas";
import { colorOf, TONES, type Look, type Tone } from "./palette";
import type { Panel, Picture } from "./picture";
import { inLook, Playfield } from "./playfield";
import { characterWidth, UNUSUAL_CHARACTER } from "./text";

/** blessed counts code units as columns, so it lays out a private-use stand-in for each unusual character. */
const FIRST_STAND_IN = 0xe000;
const MAX_STAND_INS = 6400;

interface Shown {
  widget: Widget;
  unusual: string[];
}

/** Turns pictures into a terminal's escape codes, sending only what changed. It has one size and one look. */
export class Display {
  private readonly screen: Screen;
  private readonly playfield: Playfield;
  private readonly blank: Canvas;
  private readonly covered: Uint8Array;
  private widgets = new Map<string, Shown>();
  private laidOut: readonly Panel[] = [];
  private layout = "";
  private output = "";
  private cursor = "";

  constructor(
    private readonly size: Size,
    private readonly look: Look,
  ) {
    this.screen = createScreen(size, (text) => (this.output += text));
    this.playfield = new Playfield(look);
    this.blank = new Canvas(size);
    this.covered = new Uint8Array(size.columns * size.rows);
    // What blessed said on opening is dropped: the terminal's modes are not its business.
    this.output = "\x1b[m\x1b[H\x1b[2J";
  }

  frame(picture: Picture): string {
    this.compose(picture);
    this.screen.draw(0, this.size.rows - 1);
    this.screen.program.flush();
    // blessed puts the cursor back after drawing, so it has to be moved only when its place changes.
    const cursor = cursorCodeFor(picture.panels);
    const output = this.output + (cursor === this.cursor ? "" : cursor);
    this.output = "";
    this.cursor = cursor;
    return output;
  }

  text(picture: Picture): string[] {
    this.compose(picture);
    return this.screen.lines.map((line) => {
      const isSecondHalf = (column: number): boolean => characterWidth(line[column - 1]?.[1] ?? " ") === 2;
      return line
        .map(([, character], column) => (isSecondHalf(column) ? "" : character))
        .join("")
        .trimEnd();
    });
  }

  private compose({ canvas, panels }: Picture): void {
    const { laidOut } = this;
    if (panels.length !== laidOut.length || panels.some((panel, index) => panel !== laidOut[index])) {
      this.laidOut = panels;
      const keys = panels.map((panel) => JSON.stringify(panel));
      if (keys.join() !== this.layout) this.layOut(panels, keys);
    }
    this.playfield.render(canvas ?? this.blank, this.screen.lines, this.covered);
  }

  private layOut(panels: Panel[], keys: string[]): void {
    const old = this.widgets;
    for (const [key, { widget }] of old) if (!keys.includes(key)) widget.destroy();
    this.widgets = new Map();
    this.layout = keys.join();
    this.covered.fill(0);
    this.playfield.forget();
    panels.forEach((panel, index) => {
      const key = itemAt(keys, index);
      const shown = this.widgets.get(key) ?? old.get(key) ?? this.createWidget(panel);
      this.widgets.set(key, shown);
      shown.widget.render();
      this.finish(panel, shown.unusual);
    });
  }

  /** Claims a panel's cells, and gives them their real characters. */
  private finish({ left, top, width, height }: Panel, unusual: string[]): void {
    for (let row = top; row < top + height; row++) {
      for (let column = left; column < left + width; column++) {
        const cell = this.screen.lines[row]?.[column];
        if (!cell) continue;
        this.covered[row * this.size.columns + column] = 1;
        if (cell[1] > "~")
          cell[1] = inLook(unusual[cell[1].charCodeAt(0) - FIRST_STAND_IN] ?? cell[1], this.look);
      }
    }
  }

  private createWidget(panel: Panel): Shown {
    const { left, top, width, height, align, border, title, selected } = panel;
    const unusual: string[] = [];
    const lines = panel.lines.map((line) => this.prepare(line, unusual));
    const colors = (tone: Tone): { fg: number; bg: number } => ({
      fg: colorOf(tone, this.look),
      bg: colorOf(panel.ground ?? "backdrop", this.look),
    });
    const screen = this.screen as unknown as Widgets.Screen;
    const options: Widgets.BoxOptions = {
      ...{ screen, parent: screen, left, top, width, height, align, wrap: false, tags: false },
      border: border && "line",
      label: title && this.prepare(` ${title} `, unusual),
      style: {
        ...colors("text"),
        item: colors("text"),
        selected: { ...colors("accent"), inverse: true },
        border: colors(border ?? "text"),
        label: { ...colors("text"), bold: true },
      },
    };
    const { Box, List } = blessed();
    if (selected === undefined)
      return { widget: new Box({ ...options, content: lines.join("\n") }), unusual };
    const list = new List({ ...options, items: lines });
    list.select(selected);
    return { widget: list, unusual };
  }

  private prepare(line: string, unusual: string[]): string {
    return line
      .replace(/\x1b\[38;5;(\d+)m/g, (_, tone: string) =>
        this.look.colors === 0 ? "" : `\x1b[38;5;${colorOf(itemAt(TONES, Number(tone)), this.look)}m`,
      )
      .replace(UNUSUAL_CHARACTER, (character) => {
        if (unusual.length === MAX_STAND_INS) return "?";
        const standIn = String.fromCharCode(FIRST_STAND_IN + unusual.push(character) - 1);
        return standIn.padEnd(characterWidth(character));
      });
  }
}

/** The cursor is hidden, but screen readers and magnifiers follow it. */
function cursorCodeFor(panels: readonly Panel[]): string {
  const panel = panels.findLast(({ focus, selected }) => (focus ?? selected) !== undefined);
  if (!panel) return "\x1b[H";
  const inset = panel.border ? 1 : 0;
  return `\x1b[${panel.top + inset + (panel.focus ?? panel.selected ?? 0) + 1};${panel.left + inset + 1}H`;
}
