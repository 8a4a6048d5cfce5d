import type { Graphics } from "../../src/graphics/look";
import { rgbOf, type Tone } from "../../src/graphics/palette";
import type { Size } from "../../src/terminal/events";
import { Display } from "../../src/ui/render/display";
import type { Picture } from "../../src/ui/render/picture";
import { Emulator } from "../../tools/terminals/emulator";
import { CELL_PIXELS } from "../../tools/terminals/images";

const EVERY_LOOK = {
  colors: 256 as const,
  unicode: true,
  images: ["kitty" as const, "sixel" as const],
  cellPixels: CELL_PIXELS,
};

/** A terminal that has been sent one picture. */
export async function shownIn(graphics: Graphics, size: Size, picture: Picture): Promise<Emulator> {
  const emulator = new Emulator(size.columns, size.rows);
  await emulator.show(new Display(size, { ...EVERY_LOOK, theme: "default", graphics }).frame(picture));
  return emulator;
}

/** Sixel rounds colours to hundredths. */
export function isOneOf(color: string, tones: readonly Tone[]): boolean {
  const levels = color.split(",").map(Number);
  return tones.some((tone) =>
    rgbOf(tone, "default").every((level, index) => Math.abs(level - levels[index]!) < 3),
  );
}
