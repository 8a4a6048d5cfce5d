// Real pixels in flat colours. Only the cells that change are sent, and none that has text in it.
import { itemAt } from "../../engine/numbers";
import { IMAGE, moveTo, type Cells } from "../cells";
import type { Look } from "../look";
import { Painter } from "../painter";
import { rgbOf, TONES } from "../palette";
import { blit, CLEAR, overlapOf, type Raster } from "../raster";
import type { Area } from "../viewport";
import { pixelGrid, rectanglesOf } from "./pixels";

const BAND = 6;
const FIRST_SIXEL = 63;
/** xterm drops an image with a longer side. */
const LONGEST_SIDE = 1000;

export class SixelPainter extends Painter {
  constructor(cells: Cells, look: Look) {
    super(cells, look, pixelGrid(look, false));
  }

  protected encode(changed: readonly number[], clip: Area): string {
    const { columns } = this.cells.size;
    const labels = this.composition.pieces.filter((piece) => "text" in piece);
    const toSend = new Set<number>();
    for (const index of changed) {
      const letter = labels.length > 0 && this.compose(index, labels);
      if (letter) this.write(index, letter);
      else {
        this.cells.set(index, IMAGE, 0);
        toSend.add(index);
      }
    }
    if (toSend.size === 0) return "";
    return rectanglesOf(clip, (column, row) => toSend.has(row * columns + column))
      .flatMap((area) => this.tilesOf(area))
      .map((area) => moveTo(area.left, area.top) + this.sixelOf(this.pixelsIn(area)))
      .join("");
  }

  private tilesOf(area: Area): Area[] {
    const { across, down } = this.composition.grid;
    // A last band counts in full.
    const [width, height] = [Math.floor(LONGEST_SIDE / across), Math.floor((LONGEST_SIDE - BAND) / down)];
    const tiles: Area[] = [];
    for (let top = area.top; top < area.top + area.height; top += height)
      for (let left = area.left; left < area.left + area.width; left += width)
        tiles.push(overlapOf(area, { left, top, width, height }));
    return tiles;
  }

  private pixelsIn(cells: Area): Raster {
    const { composition } = this;
    const area = composition.inSamples(cells);
    const raster = { ...area, samples: new Uint8Array(area.width * area.height) };
    if (composition.backdrop) blit(composition.backdrop.raster, 0, 0, raster);
    for (const piece of composition.pieces)
      if ("stamp" in piece) blit(piece.stamp.raster, piece.move.x, piece.move.y, raster);
    return raster;
  }

  /** A tone always has the same register: where images share one palette, reusing them would recolour the old. */
  private sixelOf({ width, height, samples }: Raster): string {
    const { list } = this.composition.paints;
    const registerOf = (paint: number): number => TONES.indexOf(itemAt(list, paint).tone);
    const used = new Set<number>();
    const bands: string[] = [];
    for (let top = 0; top < height; top += BAND) {
      const strips: (Uint8Array | undefined)[] = [];
      for (let row = top; row < Math.min(height, top + BAND); row++) {
        for (let column = 0; column < width; column++) {
          const strip = (strips[samples[row * width + column] ?? CLEAR] ??= new Uint8Array(width));
          strip[column] = (strip[column] ?? 0) | (1 << (row - top));
        }
      }
      const passes = strips.flatMap((strip, paint) =>
        strip ? `#${registerOf(paint)}${runLengths(strip)}` : [],
      );
      strips.forEach((_, paint) => used.add(registerOf(paint)));
      bands.push(passes.join("$"));
    }
    const palette = [...used].map((register) => {
      const percents = rgbOf(itemAt(TONES, register), this.look.theme).map((level) =>
        Math.round(level / 2.55),
      );
      return `#${register};2;${percents.join(";")}`;
    });
    // The 1 leaves alone what is not painted, such as the rest of a last band.
    return `\x1bP0;1q"1;1;${width};${height}${palette.join("")}${bands.join("-")}\x1b\\`;
  }
}

function runLengths(strip: Uint8Array): string {
  const end = strip.findLastIndex((bits) => bits !== 0) + 1;
  let text = "";
  for (let start = 0, next = 1; start < end; start = next++) {
    while (next < end && strip[next] === strip[start]) next++;
    const sixel = String.fromCharCode(FIRST_SIXEL + (strip[start] ?? 0));
    text += next - start > 3 ? `!${next - start}${sixel}` : sixel.repeat(next - start);
  }
  return text;
}
