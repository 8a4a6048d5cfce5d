// Puts a drawing on a look's grid: paints its backdrop and each sprite once, and says what has moved.
import type { Point } from "../engine/numbers";
import type { Figure, Shape, Sprite, Text } from "./drawing";
import {
  extentOf,
  mapped,
  overlapOf,
  Paints,
  rasterise,
  shownOn,
  type Grid,
  type Mapping,
  type Raster,
} from "./raster";
import type { Area, Placed, Viewport } from "./viewport";

/** A sprite as painted for one grid and one viewport. */
export interface Stamp {
  id: number;
  raster: Raster;
  /** Where, in samples, the sprite's origin was when it was painted. */
  origin: Point;
  /** It can be painted again more finely, for a look with soft edges. */
  shapes: readonly Shape[];
  scales: Point;
}

/** A figure on the grid: a stamp that is moved by whole samples, or text. */
export type Piece = { key: string; cells: Area } & (
  { stamp: Stamp; move: Point; layer: number } | { text: Text }
);

/** Rounding must not make two positions on the same sample differ. */
const SAME_PLACE = 1e-6;

export class Composition {
  readonly paints = new Paints();
  pieces: Piece[] = [];
  /** Null until there has been a drawing. */
  backdrop: Stamp | null = null;
  private placed: Placed | null = null;
  /** By the index of its figure. Null for one that shows nowhere. */
  private piecesByFigure: (Piece | null)[] = [];
  private piecesByRow: Piece[][] | null = null;
  private stamps = new WeakMap<Sprite, Stamp | null>();
  private stampsMade = 0;

  constructor(readonly grid: Grid) {}

  /** Returns the areas, in cells, that may look different now. */
  update(placed: Placed): Area[] {
    const { viewport } = placed;
    const isNewView = viewport !== this.placed?.viewport;
    const isNewBackdrop = isNewView || placed.backdrop !== this.placed?.backdrop;
    const isSame = !isNewBackdrop && placed.figures === this.placed?.figures;
    const earlier = isNewView ? [] : (this.placed?.figures ?? []);
    this.placed = placed;
    if (isSame) return [];
    if (isNewView) this.stamps = new WeakMap();
    if (isNewBackdrop)
      this.backdrop = this.paint(placed.backdrop, this.mappingOf(viewport), this.inSamples(viewport.clip));

    const before = this.piecesByFigure;
    const gone = new Set(this.pieces);
    const fresh: Piece[] = [];
    this.piecesByFigure = placed.figures.map((figure, index) => {
      // Most stand still, and keep their place in the list, counted from one end or the other.
      const was = [index, index + earlier.length - placed.figures.length].find((each) =>
        isSameFigure(earlier[each], figure),
      );
      const piece = was === undefined ? this.pieceOf(figure, viewport) : (before[was] ?? null);
      if (!piece || piece.cells.width <= 0 || piece.cells.height <= 0) return null;
      if (!gone.delete(piece)) fresh.push(piece);
      return piece;
    });
    this.pieces = this.piecesByFigure.filter((piece) => piece !== null);
    this.piecesByRow = null;
    return isNewBackdrop
      ? [viewport.clip]
      : [...areasOnlyIn([...gone], fresh), ...areasOnlyIn(fresh, [...gone])];
  }

  /** A chart has hundreds of pieces, and as many cells that change, so no cell may look through them all. */
  piecesOn(row: number): readonly Piece[] {
    if (!this.piecesByRow) {
      this.piecesByRow = [];
      for (const piece of this.pieces) {
        const { top, height } = piece.cells;
        for (let each = Math.max(0, top); each < top + height; each++)
          (this.piecesByRow[each] ??= []).push(piece);
      }
    }
    return this.piecesByRow[row] ?? [];
  }

  inSamples({ left, top, width, height }: Area): Area {
    const { across, down } = this.grid;
    return { left: left * across, top: top * down, width: width * across, height: height * down };
  }

  private pieceOf(figure: Figure, viewport: Viewport): Piece | null {
    const { shapes, text } = figure.sprite;
    if (text && !(shapes && this.grid.detail === "pixels")) {
      const { column, row } = figure.cell ?? viewport.cellOf(figure);
      const cells = { left: column, top: row, width: text.text.length, height: 1 };
      return { key: `${column},${row},${text.tone},${text.ground},${text.text}`, cells, text };
    }

    const { across, down } = this.grid;
    const exact = viewport.toScreen(figure);
    const isSnapped = figure.sprite.keepsToBlocks && this.grid.detail === "fine";
    const screen = isSnapped ? { x: Math.floor(exact.x) + 0.5, y: Math.floor(exact.y) + 0.5 } : exact;
    const origin = { x: screen.x * across, y: (screen.y * down) / 2 };
    const stamp = this.stampOf(figure.sprite, origin, viewport);
    if (!stamp) return null;
    const move = { x: Math.round(origin.x - stamp.origin.x), y: Math.round(origin.y - stamp.origin.y) };
    const { raster } = stamp;
    const [left, top] = [
      Math.floor((raster.left + move.x) / across),
      Math.floor((raster.top + move.y) / down),
    ];
    const width = Math.ceil((raster.left + move.x + raster.width) / across) - left;
    const height = Math.ceil((raster.top + move.y + raster.height) / down) - top;
    const cells = overlapOf(viewport.clip, { left, top, width, height });
    return { key: `${stamp.id},${move.x},${move.y}`, cells, stamp, move, layer: figure.sprite.layer ?? 1 };
  }

  private stampOf(sprite: Sprite, origin: Point, viewport: Viewport): Stamp | null {
    const known = this.stamps.get(sprite);
    // With real pixels, the nearest one is exact enough.
    const mustFit = sprite.isExact && this.grid.detail !== "pixels";
    if (known === null || (known && (!mustFit || isWholeMove(known.origin, origin)))) return known;

    const shapes = shownOn(this.grid, sprite.shapes ?? []);
    const body = shapes.at(-1);
    const scales = this.scalesOf(sprite, viewport);
    // The body's corner goes on a sample's, so that it is the same size wherever it is moved.
    const corner = body && mapped(body.bounds, { origin: { x: 0, y: 0 }, scales });
    const mapping = corner && {
      origin: sprite.isExact ? origin : { x: -corner.left, y: -corner.top },
      scales,
    };
    const stamp = mapping ? this.paint(shapes, mapping, extentOf(shapes, mapping, this.grid)) : null;
    this.stamps.set(sprite, stamp);
    return stamp;
  }

  /** In real pixels, a sprite keeps its shape whatever that of a cell, unless where it lies is a rule. */
  private scalesOf({ isOnScreen, isExact }: Sprite, viewport: Viewport): Point {
    const { across, down, detail } = this.grid;
    const { x, y } = isOnScreen ? { x: across, y: down / 2 } : this.mappingOf(viewport).scales;
    return { x, y: detail === "pixels" && !isExact ? Math.sign(y) * Math.abs(x) : y };
  }

  private paint(all: readonly Shape[], mapping: Mapping, area: Area): Stamp {
    const shapes = shownOn(this.grid, all);
    const raster = rasterise(shapes, area, mapping, this.grid, this.paints);
    return { id: ++this.stampsMade, raster, shapes, ...mapping };
  }

  private mappingOf(viewport: Viewport): Mapping {
    const [across, down] = [this.grid.across, this.grid.down / 2];
    const { x, y } = viewport.toScreen({ x: 0, y: 0 });
    return {
      origin: { x: x * across, y: y * down },
      scales: { x: viewport.scales.x * across, y: viewport.scales.y * down },
    };
  }
}

function isSameFigure(a: Figure | undefined, b: Figure): boolean {
  return (
    a?.sprite === b.sprite &&
    a.x === b.x &&
    a.y === b.y &&
    a.cell?.column === b.cell?.column &&
    a.cell?.row === b.cell?.row
  );
}

function isWholeMove(from: Point, to: Point): boolean {
  return [to.x - from.x, to.y - from.y].every((gap) => Math.abs(gap - Math.round(gap)) < SAME_PLACE);
}

function areasOnlyIn(pieces: readonly Piece[], others: readonly Piece[]): Area[] {
  const kept = new Set(others.map(({ key }) => key));
  return pieces.filter(({ key }) => !kept.has(key)).map(({ cells }) => cells);
}
