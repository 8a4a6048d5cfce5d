import { Cells, moveTo, SECOND_HALF } from "../../graphics/cells";
import { NO_BACKDROP } from "../../graphics/drawing";
import { defaultGraphics, type Look } from "../../graphics/look";
import { BlocksPainter } from "../../graphics/looks/blocks";
import { FinePainter } from "../../graphics/looks/fine";
import { KittyPainter } from "../../graphics/looks/kitty";
import { SixelPainter } from "../../graphics/looks/sixel";
import type { Painter } from "../../graphics/painter";
import { contains, Viewport, type Area, type Placed } from "../../graphics/viewport";
import type { Size } from "../../terminal/events";
import { PanelRenderer, type PanelCell } from "./panel-cells";
import type { Panel, Picture } from "./picture";
import { characterWidth } from "./text";

const PAINTERS = { blocks: BlocksPainter, fine: FinePainter, kitty: KittyPainter, sixel: SixelPainter };

/** Turns pictures into a terminal's escape codes, sending only what changed. It has one size and one look. */
export class Display {
  private readonly cells: Cells;
  private readonly blank: Placed;
  private readonly decor: Painter;
  private playfield: Painter | null = null;
  private panels: readonly Panel[] = [];
  private rendered = new Map<string, readonly PanelCell[]>();
  /** Where the panels and the playfield were when the cells were last shared out. */
  private arrangement = "";
  private clip: Area | undefined;
  private inset: Area | undefined;
  private cursor = "";
  private prelude = "\x1b[m\x1b[H\x1b[2J";

  constructor(
    private readonly size: Size,
    private readonly look: Look,
  ) {
    this.cells = new Cells(size);
    this.blank = { viewport: Viewport.ofWindow(size), backdrop: NO_BACKDROP, figures: [] };
    const isText = look.graphics === "blocks" || look.graphics === "fine";
    this.decor = new PAINTERS[isText ? look.graphics : defaultGraphics(look)](this.cells, look);
  }

  frame(picture: Picture): string {
    const images = this.compose(picture);
    const changes = this.prelude + this.cells.changes() + images;
    const cursor = cursorCodeFor(picture.panels);
    const isCursorMoved = cursor !== this.cursor || (changes !== "" && cursor !== "");
    this.prelude = "";
    this.cursor = cursor;
    return isCursorMoved ? changes + cursor : changes;
  }

  text(picture: Picture): string[] {
    const images = this.compose(picture);
    this.prelude += images;
    return this.cells.lines();
  }

  /** The codes that remove its images, for when another display takes over. */
  clear(): string {
    return this.playfield?.clear() ?? "";
  }

  private compose({ decor, playfield, inset, panels }: Picture): string {
    const clip = playfield?.viewport.clip;
    const isSame =
      panels.length === this.panels.length && panels.every((panel, index) => panel === this.panels[index]);
    if (!isSame) this.setPanels(panels);
    if (Boolean(playfield) !== Boolean(this.playfield)) {
      this.prelude += this.clear();
      this.playfield = playfield ? new PAINTERS[this.look.graphics](this.cells, this.look) : null;
    }
    if (!isSame || clip !== this.clip || inset !== this.inset) this.shareCells(clip, inset);
    this.decor.paint(decor ?? this.blank);
    return (playfield && this.playfield?.paint(playfield)) ?? "";
  }

  private setPanels(panels: readonly Panel[]): void {
    const before = this.rendered;
    const keys = panels.map((panel) => JSON.stringify(panel));
    this.panels = panels;
    if (keys.join() === [...before.keys()].join()) return;
    this.rendered = new Map();
    const renderer = PanelRenderer.for(this.size, this.look);
    const topmost = Array<PanelCell | undefined>(this.size.columns * this.size.rows).fill(undefined);
    panels.forEach((panel, index) => {
      const key = keys[index] ?? "";
      const cells = before.get(key) ?? renderer.cellsOf(panel, key);
      this.rendered.set(key, cells);
      for (const cell of cells) topmost[cell.index] = cell;
    });
    for (const cell of topmost) {
      if (!cell) continue;
      const { index, glyph, attribute } = cell;
      // A panel's edge may cut a wide character under it in two.
      const isCut =
        glyph === SECOND_HALF
          ? characterWidth(topmost[index - 1]?.glyph ?? "") < 2
          : characterWidth(glyph) === 2 && topmost[index + 1]?.glyph !== SECOND_HALF;
      this.cells.set(index, isCut ? " " : glyph, attribute);
    }
  }

  /** Each cell is a panel's, or else the playfield's, or else the decor's. */
  private shareCells(clip: Area | undefined, inset: Area | undefined): void {
    const { columns, rows } = this.size;
    const areas = [clip, inset, ...this.panels].map(
      (area) => area && [area.left, area.top, area.width, area.height],
    );
    const arrangement = JSON.stringify(areas);
    [this.clip, this.inset] = [clip, inset];
    if (arrangement === this.arrangement) return;
    this.arrangement = arrangement;

    const isIn = (area: Area | undefined, index: number): boolean =>
      area !== undefined && contains(area, index % columns, Math.floor(index / columns));
    const playfield = new Uint8Array(columns * rows).map((_, index) =>
      Number(isIn(clip, index) && !isIn(inset, index)),
    );
    const decor = playfield.map((isTaken) => 1 - isTaken);
    for (const cells of this.rendered.values())
      for (const { index } of cells) playfield[index] = decor[index] = 0;
    this.decor.own(decor);
    this.playfield?.own(playfield);
  }
}

/** The cursor is hidden, but screen readers and magnifiers follow it. */
function cursorCodeFor(panels: readonly Panel[]): string {
  const panel = panels.findLast(({ focus, selected }) => (focus ?? selected) !== undefined);
  if (!panel) return "";
  const inset = panel.border ? 1 : 0;
  const line = Math.min(panel.focus ?? panel.selected ?? 0, panel.height - 2 * inset - 1);
  return moveTo(panel.left + inset, panel.top + inset + line);
}
