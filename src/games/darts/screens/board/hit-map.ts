import { itemAt, magnitude, type Point } from "../../../../engine/numbers";
import { contains } from "../../../../graphics/viewport";
import { hitAt, type Circle } from "../../rules/board";
import type { BoardViewport } from "./board-viewport";

/** In half blocks: the side of a tile, and how far outside itself a place must know the circles, to outline them. */
const TILE = 8;
const MARGIN = 0.6;
/** A tile with no more is not worth narrowing down for each half block. */
const FEW_CIRCLES = 6;

interface Contenders {
  indexes: number[];
  circles: Circle[];
}

/** Which circle a dart would hit, anywhere in view. It asks the rules, about the few circles that matter there. */
export class HitMap {
  private readonly all: Contenders;
  private readonly tiles: Contenders[] = [];
  private readonly blocks: Contenders[] = [];
  /** What each half block's middle hits. Its neighbours all ask. */
  private readonly middles: number[] = [];

  constructor(
    circles: Circle[],
    private readonly viewport: BoardViewport,
  ) {
    this.all = { indexes: circles.map((_, index) => index), circles };
  }

  /** The circle's index, or -1. */
  at(point: Point): number {
    const { indexes, circles } = this.near(point);
    return indexes[hitAt(circles, point)] ?? -1;
  }

  /** The same for the very middle of a half block, some blocks from the one that a point is in. */
  beside(point: Point, across: number, down: number): number {
    const { viewport } = this;
    const { left, top, width } = viewport.area;
    const block = viewport.blockOf(point);
    const [x, y] = [block.x + across, block.y + down];
    if (!contains(viewport.area, x, y)) return this.at(viewport.pointAt(x, y));
    return (this.middles[(y - top) * width + x - left] ??= this.at(viewport.pointAt(x, y)));
  }

  /** How far a point is from where a dart would no longer hit that circle. Only a short way is exact. */
  depthIn(hit: number, { x, y }: Point): number {
    const { indexes, circles } = this.near({ x, y });
    const own = itemAt(this.all.circles, hit);
    const gap = magnitude(own.x - x, own.y - y);
    let depth = own.radius - gap;
    for (let each = 0; each < circles.length; each++) {
      const other = itemAt(circles, each);
      const otherGap = magnitude(other.x - x, other.y - y);
      const apart = magnitude(other.x - own.x, other.y - own.y);
      if (indexes[each] === hit || (apart === 0 && itemAt(indexes, each) > hit)) continue;
      // The other wins where it both contains the point and is the nearer.
      const toMidway = apart === 0 ? 0 : ((otherGap - gap) * (otherGap + gap)) / (2 * apart);
      depth = Math.min(depth, Math.max(otherGap - other.radius, toMidway));
    }
    return depth;
  }

  private near(point: Point): Contenders {
    const { viewport } = this;
    const { left, top, width } = viewport.area;
    const { x, y } = viewport.blockOf(point);
    if (!contains(viewport.area, x, y)) return this.all;
    const index = (y - top) * width + x - left;
    const known = this.blocks[index];
    if (known) return known;
    const [tileX, tileY] = [x - ((x - left) % TILE), y - ((y - top) % TILE)];
    const tile = (this.tiles[(tileY - top) * width + tileX - left] ??= this.within(
      this.all,
      tileX,
      tileY,
      TILE,
    ));
    return (this.blocks[index] = tile.circles.length <= FEW_CIRCLES ? tile : this.within(tile, x, y, 1));
  }

  /** Those that could be hit in a square of half blocks: the ones that get there, and are not beaten everywhere. */
  private within(among: Contenders, left: number, top: number, side: number): Contenders {
    const middle = this.viewport.pointAt(left + (side - 1) / 2, top + (side - 1) / 2);
    const reach = (side * Math.SQRT1_2 + MARGIN) * Math.max(this.viewport.grain, this.viewport.grainDown);
    const reaching: { index: number; gap: number }[] = [];
    let beatenBeyond = Infinity;
    among.circles.forEach(({ x, y, radius }, each) => {
      if (Math.abs(x - middle.x) > radius + reach || Math.abs(y - middle.y) > radius + reach) return;
      const gap = Math.hypot(x - middle.x, y - middle.y);
      if (gap > Math.min(radius + reach, beatenBeyond)) return;
      reaching.push({ index: itemAt(among.indexes, each), gap });
      if (gap + reach < radius) beatenBeyond = Math.min(beatenBeyond, gap + 2 * reach);
    });
    // Of circles with one centre, the first that covers the whole square beats all the later.
    const covering = new Set<string>();
    const indexes = reaching.flatMap(({ index, gap }) => {
      const { x, y, radius } = itemAt(this.all.circles, index);
      const centre = reaching.length > TILE ? `${x} ${y}` : "";
      if (gap > beatenBeyond || covering.has(centre)) return [];
      if (centre && gap + reach < radius) covering.add(centre);
      return [index];
    });
    return { indexes, circles: indexes.map((index) => itemAt(this.all.circles, index)) };
  }
}
