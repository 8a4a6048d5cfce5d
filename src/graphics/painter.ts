// What every look's encoder shares: which cells are its own, which of them have changed, and what is in each.
import { itemAt } from "../engine/numbers";
import { attributeOf, BOLD, inLook, INVERSE, type Cells } from "./cells";
import { Composition, type Piece } from "./composition";
import type { Text } from "./drawing";
import type { Look } from "./look";
import type { Tone } from "./palette";
import { blit, CLEAR, overlapOf, type Grid, type Raster } from "./raster";
import { contains, type Area, type Placed } from "./viewport";

/** One character of a label. */
interface Letter extends Text {
  character: string;
}

/** Draws one drawing in one look, into the cells that nothing else has. */
export abstract class Painter {
  protected readonly composition: Composition;
  /** 1 for each cell of the window that is this painter's. */
  protected owned: Uint8Array;
  /** The cell that `compose` last looked at. */
  protected readonly cell: Raster;
  /** 1 for each cell that has to be encoded again. */
  private readonly stale: Uint8Array;

  constructor(
    protected readonly cells: Cells,
    protected readonly look: Look,
    grid: Grid,
  ) {
    this.composition = new Composition(grid);
    this.owned = new Uint8Array(cells.size.columns * cells.size.rows);
    this.stale = new Uint8Array(this.owned.length);
    const { across, down } = grid;
    this.cell = { left: 0, top: 0, width: across, height: down, samples: new Uint8Array(across * down) };
  }

  own(owned: Uint8Array): void {
    owned.forEach((isOwned, index) => isOwned && !this.owned[index] && (this.stale[index] = 1));
    this.owned = owned;
  }

  /** Sets its cells, and returns any escape codes that must follow theirs. */
  paint(placed: Placed): string {
    const { stale } = this;
    const { columns, rows } = this.cells.size;
    for (const area of this.composition.update(placed)) {
      const { left, top, width, height } = overlapOf(area, { left: 0, top: 0, width: columns, height: rows });
      for (let row = top; row < top + height; row++)
        stale.fill(1, row * columns + left, row * columns + left + width);
    }
    const changed: number[] = [];
    for (let index = stale.indexOf(1); index >= 0; index = stale.indexOf(1, index + 1))
      if (this.owned[index]) changed.push(index);
    stale.fill(0);
    return this.encode(changed, placed.viewport.clip);
  }

  /** The codes that take away anything of its own that text would not cover. */
  clear(): string {
    return "";
  }

  protected abstract encode(changed: readonly number[], clip: Area): string;

  /** Fills `cell` with a cell's samples, and returns the letter over them, if any is left uncovered. */
  protected compose(index: number, pieces?: readonly Piece[]): Letter | null {
    const { cell, composition } = this;
    const column = index % this.cells.size.columns;
    const row = (index - column) / this.cells.size.columns;
    let letter: Letter | null = null;
    cell.left = column * cell.width;
    cell.top = row * cell.height;
    cell.samples.fill(CLEAR);
    if (composition.backdrop) blit(composition.backdrop.raster, 0, 0, cell);
    for (const piece of pieces ?? composition.piecesOn(row)) {
      if (!contains(piece.cells, column, row)) continue;
      if ("text" in piece)
        letter = { character: piece.text.text.charAt(column - piece.cells.left), ...piece.text };
      else if (blit(piece.stamp.raster, piece.move.x, piece.move.y, cell)) letter = null;
    }
    return letter;
  }

  protected write(
    index: number,
    { character, tone, ground, isBold }: Letter,
    under = this.toneInMiddle,
  ): void {
    const { look } = this;
    // Black is chosen for a light ground, which the ASCII look does not paint.
    const isLost = tone === "black" && (ground ?? under) === "backdrop";
    const emphasis = isBold ? BOLD | (look.colors === 0 ? INVERSE : 0) : 0;
    this.cells.set(
      index,
      inLook(character, look),
      emphasis | attributeOf(isLost ? "text" : tone, ground ?? under, look),
    );
  }

  private get toneInMiddle(): Tone {
    const { samples, width, height } = this.cell;
    return itemAt(this.composition.paints.list, samples[(height >> 1) * width + (width >> 1)] ?? CLEAR).tone;
  }
}
