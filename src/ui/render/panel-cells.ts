// blessed lays out and draws each panel. Its cells are then taken for the display's own buffer.
import type { Widgets } from "blessed";
import { LRUCache } from "lru-cache";
import { itemAt } from "../../engine/numbers";
import { inLook, SECOND_HALF } from "../../graphics/cells";
import type { Look } from "../../graphics/look";
import { colorOf, TONES, type Tone } from "../../graphics/palette";
import type { Size } from "../../terminal/events";
import { blessed, createScreen, type Screen, type Widget } from "./blessed";
import type { Panel } from "./picture";
import { characterWidth, tint, UNUSUAL_CHARACTER, widthOf } from "./text";

/** blessed counts code units as columns, so it lays out a private-use stand-in for each unusual character. */
const FIRST_STAND_IN = 0xe000;
const MAX_STAND_INS = 6400;

export interface PanelCell {
  /** `row * columns + column`. */
  index: number;
  glyph: string;
  attribute: number;
}

/** At an arcade, most people have the same window, and are shown the same panels. */
const KEPT = { renderers: 24, cellsOfEach: 60_000 };
const renderers = new LRUCache<string, PanelRenderer>({ max: KEPT.renderers });

export class PanelRenderer {
  private readonly screen: Screen;
  private readonly rendered = new LRUCache<string, PanelCell[]>({
    maxSize: KEPT.cellsOfEach,
    sizeCalculation: (cells, key) => cells.length + Math.ceil(key.length / 16),
  });

  private constructor(
    private readonly size: Size,
    private readonly look: Look,
  ) {
    this.screen = createScreen(size);
  }

  static for(size: Size, look: Look): PanelRenderer {
    const key = [size.columns, size.rows, look.colors, look.unicode, look.theme].join();
    const renderer = renderers.get(key) ?? new PanelRenderer(size, look);
    renderers.set(key, renderer);
    return renderer;
  }

  /** Those of its cells that are in the window. `key` is the panel as JSON. */
  cellsOf(panel: Panel, key: string): readonly PanelCell[] {
    const cells = this.rendered.get(key) ?? this.render(panel);
    this.rendered.set(key, cells);
    return cells;
  }

  private render(panel: Panel): PanelCell[] {
    const { left, top, width, height } = panel;
    const unusual: string[] = [];
    const widget = this.createWidget(panel, unusual);
    widget.render();
    const cells: PanelCell[] = [];
    for (let row = top; row < top + height; row++) {
      let isSecondHalf = false;
      for (let column = left; column < left + width; column++) {
        const [attribute, character] = this.screen.lines[row]?.[column] ?? [];
        if (attribute === undefined || character === undefined) continue;
        const glyph: string = isSecondHalf
          ? SECOND_HALF
          : inLook(unusual[character.charCodeAt(0) - FIRST_STAND_IN] ?? character, this.look);
        isSecondHalf = characterWidth(glyph) === 2;
        cells.push({ index: row * this.size.columns + column, glyph, attribute });
      }
    }
    widget.destroy();
    return cells;
  }

  private createWidget(panel: Panel, unusual: string[]): Widget {
    const { left, top, width, height, align, border, title, selected } = panel;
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
    if (selected !== undefined) {
      const list = new List({ ...options, items: lines });
      list.select(selected);
      return list;
    }
    const box = new Box({ ...options, content: lines.join("\n"), scrollable: panel.scrolls });
    if (panel.scrolls) box.scrollTo(panel.focus ?? 0);
    return box;
  }

  private prepare(line: string, unusual: string[]): string {
    return line
      .replace(/\x1b\[8m(.*?)\x1b\[28m/g, (_, text: string) =>
        this.look.colors === 0 ? " ".repeat(widthOf(text)) : tint("faint", text),
      )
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
