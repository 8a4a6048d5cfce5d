// A PNG of what an emulated terminal shows.
import sharp from "sharp";
import { rgbOfColor } from "../../src/graphics/palette";
import type { Emulator } from "../terminals/emulator";
import { CELL_PIXELS } from "../terminals/images";

/** At this size its letters fill a cell. */
const FONT = `font-family="DejaVu Sans Mono, monospace" font-size="15"`;
const BASELINE = 14;
/** The emulator paints blocks itself, without the seams that a font leaves. */
const IS_PAINTED = /^( ?|[▀-▏▖-▟])$/;

function lettersOf({ terminal }: Emulator): string[] {
  const letters: string[] = [];
  for (let row = 0; row < terminal.rows; row++) {
    for (let column = 0; column < terminal.cols; column++) {
      const cell = terminal.buffer.active.getLine(row)?.getCell(column);
      if (!cell || IS_PAINTED.test(cell.getChars())) continue;
      const place = `x="${column * CELL_PIXELS.width}" y="${row * CELL_PIXELS.height + BASELINE}"`;
      const pen = `fill="rgb(${rgbOfColor(cell.getFgColor()).join()})" font-weight="${cell.isBold() ? 700 : 400}"`;
      letters.push(`<text ${place} ${pen}>&#${cell.getChars().codePointAt(0)};</text>`);
    }
  }
  return letters;
}

export function photograph(emulator: Emulator): Promise<Buffer> {
  const width = emulator.terminal.cols * CELL_PIXELS.width;
  const height = emulator.terminal.rows * CELL_PIXELS.height;
  const ground = new Uint8Array(3 * width * height);
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) ground.set(emulator.pixelAt(x + 0.5, y + 0.5), 3 * (y * width + x));
  const letters = `<svg width="${width}" height="${height}" ${FONT}>${lettersOf(emulator).join("")}</svg>`;
  return sharp(ground, { raw: { width, height, channels: 3 } })
    .composite([{ input: Buffer.from(letters) }])
    .png()
    .toBuffer();
}
