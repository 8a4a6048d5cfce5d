// The pixels that kitty's protocol and sixel leave on a screen, which the emulator itself would ignore.
import type { Terminal } from "@xterm/headless";
import { inflateSync } from "node:zlib";
import { decode } from "sixel";
import type { Rgb } from "../../src/graphics/palette";
import { contains, type Area } from "../../src/graphics/viewport";

export const CELL_PIXELS = { width: 9, height: 18 };
/** The emulator has no hook for kitty's commands, so they reach it as an operating-system command. */
const KITTY_AS_OSC = 7777;

interface Bitmap {
  width: number;
  height: number;
  rgba: Uint8Array | Uint8ClampedArray;
}

/** In pixels. `x` and `y` are where in its image it starts. */
interface Placement extends Area {
  image: number;
  x: number;
  y: number;
  z: number;
}

type Keys = Record<string, string | undefined>;

export class Images {
  /** kitty's, by their numbers. */
  readonly stored = new Map<number, Bitmap>();
  readonly placements = new Map<string, Placement>();
  private arriving: { keys: Keys; data: string } | null = null;
  /** The screen's sixel pixels. Text that is written over them later is not followed. */
  private sixels: Uint8Array | null = null;
  private heldBack = "";

  constructor(private readonly terminal: Terminal) {
    terminal.parser.registerOscHandler(KITTY_AS_OSC, (command) => (this.obeyKitty(command), true));
    terminal.parser.registerDcsHandler({ final: "q" }, (data) => (this.paintSixel(data), true));
    terminal.parser.registerCsiHandler({ final: "J" }, ([part]) => {
      if (part === 2) this.placements.clear();
      if (part === 2) this.sixels = null;
      return false;
    });
  }

  /** All output must go through this on its way to the emulator. */
  prepare(output: string): string {
    const text = this.heldBack + output;
    this.heldBack = /\x1b_?$/.exec(text)?.[0] ?? "";
    return text.slice(0, text.length - this.heldBack.length).replaceAll("\x1b_G", `\x1b]${KITTY_AS_OSC};`);
  }

  /** Of the topmost pixel there that is not see-through. */
  colorAt(column: number, row: number): Rgb | null {
    const over = [...this.placements.values()].filter((placement) => contains(placement, column, row));
    for (const { image, left, top, x, y } of over.sort((a, b) => b.z - a.z || b.image - a.image)) {
      const bitmap = this.stored.get(image);
      const color = bitmap && opaqueAt(bitmap.rgba, (y + row - top) * bitmap.width + x + column - left);
      if (color) return color;
    }
    return this.sixels && opaqueAt(this.sixels, row * this.width + column);
  }

  private get width(): number {
    return this.terminal.cols * CELL_PIXELS.width;
  }

  private get cursor(): { left: number; top: number } {
    const { cursorX, cursorY } = this.terminal.buffer.active;
    return { left: cursorX * CELL_PIXELS.width, top: cursorY * CELL_PIXELS.height };
  }

  private obeyKitty(command: string): void {
    const [pairs = "", data = ""] = command.split(";");
    const keys: Keys = Object.fromEntries(pairs.split(",").map((pair) => pair.split("=")));
    if (keys.a === "t" || this.arriving) this.receive(keys, data);
    else if (keys.a === "p") this.place(keys);
    else if (keys.a === "d") this.remove(keys);
  }

  private receive(latest: Keys, more: string): void {
    const { keys, data } = { keys: this.arriving?.keys ?? latest, data: (this.arriving?.data ?? "") + more };
    this.arriving = latest.m === "1" ? { keys, data } : null;
    if (this.arriving) return;
    const rgba = inflateSync(Buffer.from(data, "base64"));
    this.stored.set(Number(keys.i), { width: Number(keys.s), height: Number(keys.v), rgba });
  }

  private place({ i, p, X = "0", Y = "0", x = "0", y = "0", w, h, z = "0" }: Keys): void {
    const bitmap = this.stored.get(Number(i));
    if (!bitmap) throw new Error(`image ${i} is placed, and was never sent`);
    this.placements.set(`${i} ${p}`, {
      ...{ image: Number(i), x: Number(x), y: Number(y), z: Number(z) },
      ...{ left: this.cursor.left + Number(X), top: this.cursor.top + Number(Y) },
      ...{ width: Number(w ?? bitmap.width), height: Number(h ?? bitmap.height) },
    });
  }

  /** A capital letter forgets the image too. */
  private remove({ d, i, p }: Keys): void {
    for (const [key, { image }] of this.placements)
      if (d === "A" || (p ? key === `${i} ${p}` : image === Number(i))) this.placements.delete(key);
    if (d === "I") this.stored.delete(Number(i));
    if (d === "A") this.stored.clear();
  }

  private paintSixel(data: string): void {
    const { width, height, data8 } = decode(data, { fillColor: 0 });
    const { left, top } = this.cursor;
    this.sixels ??= new Uint8Array(4 * this.width * this.terminal.rows * CELL_PIXELS.height);
    for (let row = 0; row < height; row++)
      this.sixels.set(
        data8.subarray(4 * row * width, 4 * (row + 1) * width),
        4 * ((top + row) * this.width + left),
      );
  }
}

function opaqueAt(rgba: Bitmap["rgba"], pixel: number): Rgb | null {
  const [red = 0, green = 0, blue = 0, opacity] = rgba.subarray(4 * pixel, 4 * pixel + 4);
  return opacity === 255 ? [red, green, blue] : null;
}
