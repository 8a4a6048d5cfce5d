// A terminal in memory, for the tests and the tools: its text, its images, and the colour at any point.
import { Unicode11Addon } from "@xterm/addon-unicode11";
import { Terminal } from "@xterm/headless";
import { setTimeout as sleep } from "node:timers/promises";
import { rgbOfColor, type Rgb } from "../../src/graphics/palette";
import { CELL_PIXELS, Images } from "./images";

const POLL_MS = 10;
/** Only so that something that will never happen fails with the screen in its message. */
const PATIENCE_MS = 60_000;

/** Whether a block character has ink at a point of its cell, each way from 0 to 1. */
function hasInk(glyph: string, across: number, down: number): boolean {
  const lower = "▁▂▃▄▅▆▇█".indexOf(glyph) + 1;
  const left = "▏▎▍▌▋▊▉".indexOf(glyph) + 1;
  const quadrant = ["▘▚▀", "▝▀", "▖", "▗▚"][2 * Math.round(down) + Math.round(across)] ?? "";
  return down > 1 - lower / 8 || across < left / 8 || quadrant.includes(glyph);
}

export class Emulator {
  readonly terminal: Terminal;
  readonly images: Images;
  output = "";

  constructor(columns = 80, rows = 24) {
    this.terminal = new Terminal({ cols: columns, rows, allowProposedApi: true });
    this.terminal.loadAddon(new Unicode11Addon());
    this.terminal.unicode.activeVersion = "11";
    this.images = new Images(this.terminal);
  }

  show(text: string): Promise<void> {
    this.output += text;
    return new Promise((resolve) => this.terminal.write(this.images.prepare(text), resolve));
  }

  get lines(): string[] {
    const { active } = this.terminal.buffer;
    return Array.from(
      { length: this.terminal.rows },
      (_, row) => active.getLine(active.baseY + row)?.translateToString(true) ?? "",
    );
  }

  get text(): string {
    return this.lines.join("\n");
  }

  /** Under a letter it is the ground. */
  pixelAt(x: number, y: number): Rgb {
    const [column, row] = [x / CELL_PIXELS.width, y / CELL_PIXELS.height];
    const pixel = this.images.colorAt(Math.floor(x), Math.floor(y));
    if (pixel) return pixel;
    const cell = this.terminal.buffer.active.getLine(Math.floor(row))?.getCell(Math.floor(column));
    if (!cell) throw new Error(`${x},${y} is off the screen`);
    const isInk = hasInk(cell.getChars() || " ", column % 1, row % 1);
    return rgbOfColor(isInk ? cell.getFgColor() : cell.getBgColor());
  }

  /** As "red,green,blue", at a point in screen units. */
  colorAt(x: number, y: number): string {
    return this.pixelAt(x * CELL_PIXELS.width, (y * CELL_PIXELS.height) / 2).join();
  }

  /** Waits for text on the screen, or for any condition. */
  async until(wanted: string | RegExp | (() => boolean)): Promise<void> {
    const isMet = (): boolean =>
      typeof wanted === "function"
        ? wanted()
        : typeof wanted === "string"
          ? this.text.includes(wanted)
          : wanted.test(this.text);
    for (const deadline = Date.now() + PATIENCE_MS; !isMet(); await sleep(POLL_MS)) {
      if (Date.now() > deadline) throw new Error(`Gave up waiting for ${String(wanted)} on:\n${this.text}`);
    }
  }
}
