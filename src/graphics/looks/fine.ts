// Each cell is sampled eight by eight, and gets the quadrant or eighth block, and the two colours, that fit best.
import { itemAt } from "../../engine/numbers";
import { attributeOf, type Cells } from "../cells";
import type { Look } from "../look";
import { Painter } from "../painter";
import { rgbOf } from "../palette";
import { CLEAR } from "../raster";

const SIDE = 8;
/** A paint's tally has a count for each row, each column and each quadrant, and last its total. */
const TALLY = { rows: 0, columns: SIDE, quadrants: 2 * SIDE, total: 2 * SIDE + 4, length: 2 * SIDE + 5 };
/** Any more in one cell are too small to matter. */
const MAX_PAINTS_IN_CELL = 6;
/** Even the nearest two colours are worth telling apart. */
const LEAST_DIFFERENCE = 40;

const counting = (first: number, count: number): number[] =>
  Array.from({ length: count }, (_, step) => first + step);

/** Each glyph, and the parts of a tally that it covers. Swapping its colours gives the opposite one. */
const GLYPHS: readonly { glyph: string; parts: number[] }[] = [
  ...[..."▁▂▃▄▅▆▇"].map((glyph, index) => ({
    glyph,
    parts: counting(TALLY.rows + SIDE - 1 - index, index + 1),
  })),
  ...[..."▏▎▍▌▋▊▉"].map((glyph, index) => ({ glyph, parts: counting(TALLY.columns, index + 1) })),
  ...[..."▘▝▖▗"].map((glyph, index) => ({ glyph, parts: [TALLY.quadrants + index] })),
  { glyph: "▚", parts: [TALLY.quadrants, TALLY.quadrants + 3] },
];

export class FinePainter extends Painter {
  /** The paints in the cell in hand, their tallies, and how much of each a glyph covers. */
  private present: number[] = [];
  private readonly tallies = new Int32Array(MAX_PAINTS_IN_CELL * TALLY.length);
  private readonly covered = new Int32Array(MAX_PAINTS_IN_CELL);
  private readonly costsInCell = new Float64Array(MAX_PAINTS_IN_CELL ** 2);
  /** What it costs to show one paint as another, by their numbers. */
  private readonly costs = new Map<number, number>();

  constructor(cells: Cells, look: Look) {
    super(cells, look, { across: SIDE, down: SIDE, detail: "fine", line: 0.45, blends: false });
  }

  protected encode(changed: readonly number[]): string {
    for (const index of changed) {
      const letter = this.compose(index);
      if (letter) this.write(index, letter);
      else this.fit(index);
    }
    return "";
  }

  private fit(index: number): void {
    this.tally();
    const { present, tallies, covered, costsInCell: costs } = this;
    const count = present.length;
    for (let shown = 0; shown < count; shown++)
      for (let real = 0; real < count; real++)
        costs[shown * count + real] = this.costOf(present[real] ?? CLEAR, present[shown] ?? CLEAR);
    let best = { glyph: " ", ink: 0, ground: 0, error: Infinity };

    for (const { glyph, parts } of count > 1 ? GLYPHS : []) {
      for (let real = 0; real < count; real++) {
        let samples = 0;
        for (const part of parts) samples += tallies[real * TALLY.length + part] ?? 0;
        covered[real] = samples;
      }
      let [ink, ground, inkError, groundError] = [0, 0, Infinity, Infinity];
      for (let shown = 0; shown < count; shown++) {
        let asInk = 0;
        let asGround = 0;
        for (let real = 0; real < count; real++) {
          const cost = costs[shown * count + real] ?? 0;
          asInk += cost * (covered[real] ?? 0);
          asGround += cost * ((tallies[real * TALLY.length + TALLY.total] ?? 0) - (covered[real] ?? 0));
        }
        if (asInk < inkError) [ink, inkError] = [shown, asInk];
        if (asGround < groundError) [ground, groundError] = [shown, asGround];
      }
      if (inkError + groundError < best.error) best = { glyph, ink, ground, error: inkError + groundError };
    }

    const { list } = this.composition.paints;
    const ink = itemAt(list, itemAt(present, best.ink)).tone;
    const ground = itemAt(list, itemAt(present, best.ground)).tone;
    this.cells.set(index, ink === ground ? " " : best.glyph, attributeOf(ink, ground, this.look));
  }

  private tally(): void {
    const { tallies } = this;
    const { samples } = this.cell;
    const present: number[] = (this.present = []);
    tallies.fill(0);
    for (let sample = 0; sample < SIDE * SIDE; sample++) {
      const paint = samples[sample] ?? CLEAR;
      let slot = present.indexOf(paint);
      if (slot < 0 && present.length === MAX_PAINTS_IN_CELL) continue;
      if (slot < 0) slot = present.push(paint) - 1;
      const row = Math.floor(sample / SIDE);
      const column = sample % SIDE;
      const quadrant = (row < SIDE / 2 ? 0 : 2) + (column < SIDE / 2 ? 0 : 1);
      const start = slot * TALLY.length;
      addOne(tallies, start + TALLY.rows + row);
      addOne(tallies, start + TALLY.columns + column);
      addOne(tallies, start + TALLY.quadrants + quadrant);
      addOne(tallies, start + TALLY.total);
    }
  }

  private costOf(real: number, shown: number): number {
    const known = this.costs.get((real << 8) | shown);
    if (known !== undefined) return known;
    const { list } = this.composition.paints;
    const { tone, weight = 1 } = itemAt(list, real);
    const [a, b] = [rgbOf(tone, this.look.theme), rgbOf(itemAt(list, shown).tone, this.look.theme)];
    const difference = Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
    const cost = difference === 0 ? 0 : weight * (LEAST_DIFFERENCE + difference);
    this.costs.set((real << 8) | shown, cost);
    return cost;
  }
}

function addOne(tallies: Int32Array, index: number): void {
  tallies[index] = (tallies[index] ?? 0) + 1;
}
