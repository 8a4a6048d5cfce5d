// The screen's characters and colours, and the fewest escape codes that bring a terminal up to date with them.
import type { Size } from "../terminal/events";
import type { Look } from "./look";
import { colorOf, NO_COLOR, type Tone } from "./palette";

/** An attribute is laid out as blessed's: flags, then nine bits of foreground and nine of background. */
export const BOLD = 1 << 18;
export const INVERSE = 8 << 18;
const FLAGS = 0x1ff << 18;

/** The right half of a wide character. */
export const SECOND_HALF = "";
/** A cell that an image fills. Nothing is written to it, and whatever comes next is. */
export const IMAGE = "\0";

export const attributeOf = (tone: Tone, ground: Tone, look: Look): number =>
  (colorOf(tone, look) << 9) | colorOf(ground, look);

export const moveTo = (column: number, row: number): string => `\x1b[${row + 1};${column + 1}H`;

/** Pairs: each character that the screens use, then its stand-in for the ASCII look. */
const ASCII_PAIRS =
  '─-━=│|┌+┐+└+┘+┤+┴+┬+↑^↓v←<→>↖\\↗/↘\\↙/▸>◂<▲@►@▼@◄@△@◉$†+↯X·.•*…~×x█#▀"▄,░.▒:▓%★*☆-■H□h▁_▂_▃-▅=▆=▇#';
const ASCII = new Map(ASCII_PAIRS.match(/../g)?.map((pair) => [pair.charAt(0), pair.charAt(1)]));

export const inLook = (character: string, look: Look): string =>
  look.unicode ? character : (ASCII.get(character) ?? character);

export class Cells {
  private readonly glyphs: string[];
  private readonly attributes: Int32Array;
  /** The cells that the terminal does not have yet, and the rows that have any. */
  private readonly stale: Uint8Array;
  private readonly staleRows: Uint8Array;
  /** What the terminal would write with. It is unknown at first. */
  private pen = -1;

  constructor(readonly size: Size) {
    const count = size.columns * size.rows;
    this.glyphs = Array<string>(count).fill(IMAGE);
    this.attributes = new Int32Array(count);
    this.stale = new Uint8Array(count);
    this.staleRows = new Uint8Array(size.rows);
  }

  set(index: number, glyph: string, attribute: number): void {
    // A space shows only its background, so its other colour is no reason to send it.
    const kept = glyph === " " && !(attribute & INVERSE) ? attribute & 0x1ff : attribute;
    if (this.glyphs[index] === glyph && this.attributes[index] === kept) return;
    // xterm draws a half block a pixel too wide, and would leave that sliver in the next cell.
    if (this.glyphs[index] === "▄" && (index + 1) % this.size.columns > 0) this.stale[index + 1] = 1;
    this.glyphs[index] = glyph;
    this.attributes[index] = kept;
    this.stale[index] = 1;
    this.staleRows[Math.floor(index / this.size.columns)] = 1;
  }

  lines(): string[] {
    const { columns, rows } = this.size;
    return Array.from({ length: rows }, (_, row) =>
      this.glyphs
        .slice(row * columns, (row + 1) * columns)
        .join("")
        .replaceAll(IMAGE, " ")
        .trimEnd(),
    );
  }

  /** It leaves the cursor anywhere. */
  changes(): string {
    const { columns, rows } = this.size;
    let output = "";
    for (let row = 0; row < rows; row++) {
      if (!this.staleRows[row]) continue;
      this.staleRows[row] = 0;
      let cursor = -1;
      for (let column = 0, index = row * columns; column < columns; column++, index++) {
        if (!this.stale[index]) continue;
        this.stale[index] = 0;
        const glyph = this.glyphs[index] ?? " ";
        if (glyph === IMAGE || glyph === SECOND_HALF) continue;
        if (cursor !== column) output += cursor < 0 ? moveTo(column, row) : `\x1b[${column + 1}G`;
        output += this.penFor(glyph, this.attributes[index] ?? 0) + glyph;
        // Terminals disagree about how wide a wide character is, so after one the cursor is put in its place.
        cursor = this.glyphs[index + 1] === SECOND_HALF ? -1 : column + 1;
      }
    }
    return output;
  }

  private penFor(glyph: string, attribute: number): string {
    const { pen } = this;
    const isBlank = glyph === " " && !(attribute & INVERSE);
    const foreground = pen < 0 || pen & INVERSE ? NO_COLOR << 9 : pen & ~0x1ff;
    const wanted = isBlank ? foreground | attribute : attribute;
    if (wanted === pen) return "";
    this.pen = wanted;
    const isReset = pen < 0 || (pen & FLAGS) !== (wanted & FLAGS);
    const before = isReset ? (NO_COLOR << 9) | NO_COLOR : pen;
    const codes = isReset ? ["0", ...(wanted & BOLD ? ["1"] : []), ...(wanted & INVERSE ? ["7"] : [])] : [];
    if ((before ^ wanted) & (0x1ff << 9)) codes.push(colorCode((wanted >> 9) & 0x1ff, 30));
    if ((before ^ wanted) & 0x1ff) codes.push(colorCode(wanted & 0x1ff, 40));
    return `\x1b[${codes.join(";")}m`;
  }
}

/** `base` is 30 for the foreground and 40 for the background. */
function colorCode(color: number, base: number): string {
  if (color === NO_COLOR) return String(base + 9);
  if (color < 16) return String(color < 8 ? base + color : base + 52 + color);
  return `${base + 8};5;${color}`;
}
