// Two square pixels to a cell. Without colour or Unicode, each paint has glyphs of its own instead.
import { itemAt } from "../../engine/numbers";
import { attributeOf, type Cells } from "../cells";
import type { Paint } from "../drawing";
import type { Look } from "../look";
import { Painter } from "../painter";
import type { Tone } from "../palette";
import { CLEAR } from "../raster";

interface Mixed {
  glyph: string;
  attribute: number;
  /** What shows behind a letter. */
  ground: Tone;
}

export class BlocksPainter extends Painter {
  /** By the numbers of the upper and lower paints. */
  private readonly mixes = new Map<number, Mixed>();

  constructor(cells: Cells, look: Look) {
    super(cells, look, { across: 1, down: 2, detail: "blocks", line: 1, blends: false });
  }

  protected encode(changed: readonly number[]): string {
    for (const index of changed) {
      const letter = this.compose(index);
      const upper = this.cell.samples[0] ?? CLEAR;
      const lower = this.cell.samples[1] ?? CLEAR;
      const mixed = this.mixes.get((upper << 8) | lower) ?? this.remember(upper, lower);
      if (letter) this.write(index, letter, mixed.ground);
      else this.cells.set(index, mixed.glyph, mixed.attribute);
    }
    return "";
  }

  private remember(upper: number, lower: number): Mixed {
    const { list } = this.composition.paints;
    const mixed = this.mix(itemAt(list, upper), itemAt(list, lower));
    this.mixes.set((upper << 8) | lower, mixed);
    return mixed;
  }

  private mix(upper: Paint, lower: Paint): Mixed {
    const { look } = this;
    const winner = upper.rank > lower.rank ? upper : lower;
    const half = upper.rank === lower.rank ? 0 : winner === upper ? 1 : 2;
    if (look.unicode && look.colors > 0) {
      const { hairline, glyphTone = winner.tone, tone } = winner;
      if (hairline && upper.tone === lower.tone)
        return { glyph: hairline.charAt(half), attribute: attributeOf(glyphTone, tone, look), ground: tone };
      // The lower half block, because xterm leaves a sliver above the upper one.
      const glyph = upper.tone === lower.tone ? " " : "▄";
      return { glyph, attribute: attributeOf(lower.tone, upper.tone, look), ground: winner.tone };
    }
    const glyphs = (look.unicode ? winner.mono : undefined) ?? winner.ascii;
    const attribute = attributeOf(winner.glyphTone ?? winner.tone, "backdrop", look);
    return { glyph: glyphs[half] ?? glyphs.charAt(0), attribute, ground: "backdrop" };
  }
}
