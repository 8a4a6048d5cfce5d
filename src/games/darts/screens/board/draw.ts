// The board in its own units, with its darts and the sight.
import { Memo } from "../../../../engine/memo";
import { distance, itemAt, type Point } from "../../../../engine/numbers";
import type { Bounds, Drawing, Figure, Paint, Resolution, Shape, Sprite } from "../../../../graphics/drawing";
import { ORIGIN } from "../../../../graphics/shapes";
import { contains } from "../../../../graphics/viewport";
import { boundsOf, colorsOf, type Circle, type Color } from "../../rules/board";
import { RULES } from "../../rules/rule-sets";
import type { Scene } from "../../rules/scene";
import type { Setup } from "../../rules/setup";
import { BoardPainter } from "./board-painter";
import type { BoardViewport } from "./board-viewport";
import { goalFigures } from "./goal-figures";
import { FRONT } from "./paints";
import { landingLabel } from "./point-labels";
import { dartSprite, sightSprite } from "./sprites";

/** What darts have spoiled lies over the board, until there are this many to paint into it. */
const THROWS_PER_BACKDROP = 8;
/** The gray spreads in these steps of `landing`, which falls from 1 to 0. */
const SPREAD = { starts: 0.9, ends: 0.3 };

/** Draws one board in one viewport. */
export class BoardDrawing {
  private readonly circles: Circle[];
  private readonly painter: BoardPainter;
  private readonly backdrop = new Memo<Shape[]>();
  private readonly colors = new Memo<Color[]>();
  private readonly stripes = new Memo<Sprite>();
  private readonly spreading = new Memo<Sprite>();
  /** By the circles that a dart spoiled. Its number would not do, since a dart can be taken back. */
  private readonly spoiled = new WeakMap<number[], Sprite>();

  constructor(
    private readonly setup: Setup,
    private readonly viewport: BoardViewport,
  ) {
    const { board, rules } = setup;
    this.circles = board.circles;
    this.painter = new BoardPainter(board.circles, viewport, RULES[rules].outlinesLetters);
  }

  /** What a dart would hit now. */
  colorAt(point: Point, { spoiled }: Scene): Color | undefined {
    return this.colors.get([spoiled.at(-1)], () => colorsOf(this.circles, spoiled))[
      this.painter.hitAt(point)
    ];
  }

  /** The circles that are `threatened` are striped. */
  draw(scene: Scene, calm: boolean, threatened: readonly number[] = []): Drawing {
    const { throws, spoiled, landing, sight } = scene;
    const settled = Math.max(0, spoiled.length - 1) - (Math.max(0, spoiled.length - 1) % THROWS_PER_BACKDROP);
    const backdrop = this.backdrop.get([spoiled[settled - 1]], () => {
      const colors = colorsOf(this.circles, spoiled.slice(0, settled));
      const paintAt = (x: number, y: number, resolution: Resolution): Paint =>
        this.painter.paintAt({ x, y }, resolution, (hit) => colors[hit]) ??
        this.painter.bareAt({ x, y }, resolution);
      return [{ bounds: this.inView, paintAt }];
    });

    const figures: Figure[] = [];
    spoiled.forEach((indexes, dart) => {
      if (dart < settled || indexes.length === 0) return;
      const isSpreading = dart === spoiled.length - 1 && landing > SPREAD.ends && !calm;
      const sprite = isSpreading
        ? this.spreading.get([indexes, landing], () =>
            this.gray(indexes, throws[dart], (SPREAD.starts - landing) / (SPREAD.starts - SPREAD.ends)),
          )
        : (this.spoiled.get(indexes) ?? this.gray(indexes));
      if (!isSpreading) this.spoiled.set(indexes, sprite);
      figures.push({ ...ORIGIN, sprite });
    });
    if (threatened.length > 0)
      figures.push({
        ...ORIGIN,
        sprite: this.stripes.get([threatened.join()], () => this.striped(threatened)),
      });
    figures.push(...goalFigures(this.setup, scene).flatMap((figure) => this.ifInView(figure)));
    for (const { x, y, player } of throws)
      figures.push(...this.ifInView({ x, y, sprite: dartSprite(player) }));
    if (sight)
      figures.push(...this.ifInView({ ...sight, sprite: sightSprite(this.colorAt(sight, scene) ?? null) }));
    const last = throws.at(-1);
    if (last && landing > 0)
      figures.push(...this.ifInView(last).map(() => landingLabel(last, this.viewport)));
    return { backdrop, figures };
  }

  private get inView(): Bounds {
    const { left, top, width, height } = this.viewport.area;
    const [first, last] = [
      this.viewport.toWorld({ x: left, y: top + height }),
      this.viewport.toWorld({ x: left + width, y: top }),
    ];
    return { left: first.x, top: first.y, right: last.x, bottom: last.y };
  }

  private ifInView<Thing extends Point>(thing: Thing): Thing[] {
    const { x, y } = this.viewport.blockOf(thing);
    return contains(this.viewport.area, x, y) ? [thing] : [];
  }

  /** Some circles in gray: all of them, or as far from a dart as a share of the way to the furthest. */
  private gray(indexes: readonly number[], dart?: Point, share = 1): Sprite {
    const circles = indexes.flatMap((index) => this.circles[index] ?? []);
    const isSpoiled = new Set(indexes);
    const reach = dart
      ? share * circles.reduce((most, circle) => Math.max(most, distance(circle, dart) + circle.radius), 0)
      : 0;
    return this.over(circles, (x, y, resolution) => {
      const behind = dart ? reach - distance(dart, { x, y }) : Infinity;
      if (behind < 0) return undefined;
      const paint = this.painter.paintAt({ x, y }, resolution, (hit) =>
        isSpoiled.has(hit) ? "Gray" : undefined,
      );
      return paint && behind < 1.5 * resolution.line ? FRONT : paint;
    });
  }

  private striped(indexes: readonly number[]): Sprite {
    const circles = indexes.map((index) => itemAt(this.circles, index));
    return this.over(circles, (x, y, resolution) =>
      indexes.includes(this.painter.hitAt({ x, y }, resolution))
        ? this.painter.stripeAt({ x, y }, resolution)
        : undefined,
    );
  }

  /** A sprite that lies on some circles, as far as they are in view. */
  private over(circles: readonly Circle[], paintAt: Shape["paintAt"]): Sprite {
    const [all, view] = [boundsOf(circles), this.inView];
    const bounds = {
      left: Math.max(view.left, all.left),
      top: Math.max(view.top, all.bottom),
      right: Math.min(view.right, all.right),
      bottom: Math.min(view.bottom, all.top),
    };
    const isInView = bounds.left < bounds.right && bounds.top < bounds.bottom;
    return { isExact: true, shapes: isInView ? [{ bounds, paintAt }] : [] };
  }
}
