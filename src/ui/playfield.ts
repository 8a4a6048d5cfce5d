import type { Row } from "./blessed";
import { styleOf, type Canvas, type Ink, type InkStyle } from "./canvas";
import { colorOf, type Look, type Tone } from "./palette";

const BOLD = 1 << 18;
const INVERSE = 8 << 18;

/** Pairs: each character that the screens use, then its stand-in for the ASCII look. */
const ASCII_PAIRS = '─-━=│|┌+┐+└+┘+┤+┴+↑^↓v←<→>↖\\↗/↘\\↙/▸>◂<▲@△@◉$†+↯X·.•*…~×x█#▀"▄,░.▒:▓%';
const ASCII = new Map(ASCII_PAIRS.match(/../g)?.map((pair) => [pair.charAt(0), pair.charAt(1)]));

export function inLook(character: string, look: Look): string {
  return look.unicode ? character : (ASCII.get(character) ?? character);
}

interface Painted {
  attribute: number;
  character: string;
  /** What shows behind a mark. */
  ground: Tone;
}

/** The one custom element: it writes a canvas straight into blessed's cells, twenty times faster than content. */
export class Playfield {
  /** By upper ink, then by lower. */
  private readonly painted: Painted[][] = [];
  /** The pixels that the cells show, and the rows that had marks over them. */
  private shown: Buffer | null = null;
  private readonly markedRows = new Set<number>();

  constructor(private readonly look: Look) {}

  /** Something else has written to the cells. */
  forget(): void {
    this.shown = null;
  }

  /** Leaves alone the cells that `covered` marks as a panel's. */
  render(canvas: Canvas, lines: Row[], covered: Uint8Array): void {
    this.renderPixels(canvas, lines, covered);
    this.renderMarks(canvas, lines, covered);
    if (this.shown) this.shown.set(canvas.pixels);
    else this.shown = Buffer.from(canvas.pixels);
  }

  private renderPixels({ width, pixels }: Canvas, lines: Row[], covered: Uint8Array): void {
    for (let row = 0, line = lines[0]; line; line = lines[++row]) {
      const upperStart = 2 * row * width;
      const end = upperStart + 2 * width;
      if (this.shown?.compare(pixels, upperStart, end, upperStart, end) === 0 && !this.markedRows.has(row))
        continue;
      for (let column = 0; column < width; column++) {
        const cell = line[column];
        if (!cell || covered[row * width + column]) continue;
        const { attribute, character } = this.paint(
          pixels[upperStart + column] ?? 0,
          pixels[upperStart + width + column] ?? 0,
        );
        if (cell[0] === attribute && cell[1] === character) continue;
        cell[0] = attribute;
        cell[1] = character;
        line.dirty = true;
      }
    }
  }

  private renderMarks({ width, pixels, marks }: Canvas, lines: Row[], covered: Uint8Array): void {
    this.markedRows.clear();
    for (const [index, { character, tone, ground }] of marks) {
      const [column, row] = [index % width, Math.floor(index / width)];
      const line = lines[row];
      if (!line || covered[index]) continue;
      this.markedRows.add(row);
      const under = this.paint(pixels[index + row * width] ?? 0, pixels[index + (row + 1) * width] ?? 0);
      // Black is chosen for a light ground, which the ASCII look does not paint.
      const isLost = tone === "black" && (ground ?? under.ground) === "backdrop";
      const emphasis = ground === undefined ? 0 : BOLD | (this.look.colors === 0 ? INVERSE : 0);
      line[column] = [
        emphasis | this.attribute(isLost ? "text" : tone, ground ?? under.ground),
        inLook(character, this.look),
      ];
      line.dirty = true;
    }
  }

  private paint(upper: Ink, lower: Ink): Painted {
    return ((this.painted[upper] ??= [])[lower] ??= this.mix(styleOf(upper), styleOf(lower)));
  }

  private mix(upper: InkStyle, lower: InkStyle): Painted {
    const { unicode, colors } = this.look;
    const winner = upper.rank > lower.rank ? upper : lower;
    if (unicode && colors > 0) {
      // The lower half block, because xterm leaves a sliver above the upper one.
      const character = upper.tone === lower.tone ? " " : "▄";
      return { attribute: this.attribute(lower.tone, upper.tone), character, ground: winner.tone };
    }
    const glyphs = (unicode ? winner.mono : undefined) ?? winner.ascii;
    const half = upper.rank === lower.rank ? 0 : winner === upper ? 1 : 2;
    const attribute = this.attribute(winner.glyphTone ?? winner.tone, "backdrop");
    return { attribute, character: glyphs[half] ?? glyphs.charAt(0), ground: "backdrop" };
  }

  private attribute(tone: Tone, ground: Tone): number {
    return (colorOf(tone, this.look) << 9) | colorOf(ground, this.look);
  }
}
