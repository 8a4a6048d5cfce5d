import type { Point } from "../../../engine/numbers";
import { signed } from "../../../engine/words";
import type { Size } from "../../../terminal/events";
import { defineInk, Easel, type Canvas, type Ink } from "../../../ui/canvas";
import { Memo } from "../../../ui/memo";
import type { Tone } from "../../../ui/palette";
import { contains } from "../../../ui/picture";
import type { Circle, Color } from "../rules/board";
import type { Scene } from "../rules/scene";
import type { BoardViewport } from "./board-viewport";
import { axisLabel, colorsOf, GLYPHS } from "./sketch";

export const COLOR_TONES: Record<Color, Tone> = {
  Red: "red",
  Yellow: "yellow",
  Green: "green",
  Gray: "gray",
};

/** The board's inks share one rank, so a look with one glyph a cell shows the lower pixel, where the mouse aims. */
const boardInk = (tone: Tone, ascii: string): Ink => defineInk({ tone, ascii, rank: 1 });
const inksOf = (color: Color, rim: Tone): { face: Ink; rim: Ink } => ({
  face: boardInk(COLOR_TONES[color], GLYPHS[color]),
  rim: boardInk(rim, GLYPHS[color]),
});

export const COLOR_INKS = {
  Red: inksOf("Red", "redShade"),
  Yellow: inksOf("Yellow", "yellowShade"),
  Green: inksOf("Green", "greenShade"),
  Gray: inksOf("Gray", "grayShade"),
};
const BARE = boardInk("backdrop", " ");
const FADING = boardInk("dim", "*");
const SIGHT = {
  across: defineInk({ tone: "white", ascii: "-", mono: "━", rank: 3 }),
  down: defineInk({ tone: "white", ascii: "|", mono: "│", rank: 3 }),
  shadow: defineInk({ tone: "black", ascii: " ", rank: 0 }),
};
const RIPPLE = defineInk({ tone: "white", ascii: "o", rank: 2 });
const LABEL_EVERY = { columns: 12, rows: 4 };

/** Paints the board when it or the view changes, and the darts and the sight in every frame. */
export class BoardPainter {
  private readonly easel = new Easel();
  private readonly hits = new Memo<Int32Array>();

  constructor(private readonly circles: readonly Circle[]) {}

  paint(scene: Scene, size: Size, viewport: BoardViewport, calm: boolean): Canvas {
    // The circles that a dart spoils keep their colour for a moment, then pale, then are gray.
    const stage = scene.landing > 0.7 ? "hit" : scene.landing > 0.4 && !calm ? "fading" : "gray";
    const canvas = this.easel.canvas(size, [viewport, scene.spoiled.length, stage], (backdrop) => {
      const spoiled = stage === "hit" ? scene.spoiled.slice(0, -1) : scene.spoiled;
      this.paintBoard(
        backdrop,
        viewport,
        colorsOf(this.circles, spoiled),
        new Set(stage === "fading" ? spoiled.at(-1) : []),
      );
      paintAxes(backdrop, viewport);
    });

    const dot = (x: number, y: number, ink: Ink): void => {
      if (contains(viewport.area, x, y)) canvas.set(x, y, ink);
    };
    const last = scene.throws.at(-1);
    if (last && scene.landing > 0.6 && !calm)
      paintRipple(dot, viewport.pixelOf(last), (scene.landing - 0.55) * 14);
    for (const dart of scene.throws) {
      const { x, y } = viewport.pixelOf(dart);
      if (!contains(viewport.area, x, y)) continue;
      const points = dart === last && scene.landing > 0 ? ` ${dart.hit ? signed(dart.points) : "Miss"} ` : "";
      canvas.write(x, Math.floor(y / 2), "×", "white", "black");
      canvas.write(x + 2, Math.floor(y / 2), points, "black", "accent");
    }
    if (scene.sight) paintSight(dot, viewport.pixelOf(scene.sight));
    return canvas;
  }

  /** The circle under a point of the view, as it is painted. */
  circleAt(viewport: BoardViewport, point: Point): number {
    const { x, y } = viewport.pixelOf(point);
    const { left, top, width } = viewport.area;
    return contains(viewport.area, x, y) ? (this.hitsIn(viewport)[(y - top) * width + x - left] ?? -1) : -1;
  }

  private hitsIn(viewport: BoardViewport): Int32Array {
    return this.hits.get([viewport], () => viewport.survey(this.circles));
  }

  private paintBoard(canvas: Canvas, viewport: BoardViewport, colors: Color[], fading: Set<number>): void {
    const { left, top, width } = viewport.area;
    const hits = this.hitsIn(viewport);
    hits.forEach((hit, pixel) => {
      const color = colors[hit];
      // A darker edge below and to the right parts neighbours of one colour, and makes the circles look round.
      const isRim = hits[pixel + 1] !== hit || hits[pixel + width] !== hit;
      const ink = !color ? BARE : fading.has(hit) ? FADING : COLOR_INKS[color][isRim ? "rim" : "face"];
      canvas.set(left + (pixel % width), top + Math.floor(pixel / width), ink);
    });
  }
}

function paintAxes(canvas: Canvas, viewport: BoardViewport): void {
  const { left, top, width, height } = viewport.area;
  const [firstRow, axisRow] = [top / 2, (top + height) / 2];
  for (let row = firstRow; row < axisRow; row++) {
    const isTick = (axisRow - 1 - row) % LABEL_EVERY.rows === 0;
    const label = isTick ? axisLabel(viewport.pointAt(left, 2 * row + 1).y) : "";
    canvas.write(Math.max(0, left - 1 - label.length), row, label, "dim");
    if (label.length < left) canvas.write(left - 1, row, isTick ? "┤" : "│", "faint");
  }
  canvas.write(left - 1, axisRow, `└${"─".repeat(width)}`, "faint");
  for (let x = left + 2; x < left + width - 8; x += LABEL_EVERY.columns) {
    canvas.write(x, axisRow, `┴ ${axisLabel(viewport.pointAt(x, top).x)} `, "dim");
  }
}

type Dot = (x: number, y: number, ink: Ink) => void;

/** Four arms that leave the pixel in the middle, where the dart would land, in view. */
function paintSight(dot: Dot, { x, y }: Point): void {
  for (const side of [-1, 1]) {
    for (const length of [2, 3]) {
      dot(x + side * length, y, SIGHT.across);
      dot(x, y + side * length, SIGHT.down);
    }
    dot(x + side * 4, y, SIGHT.shadow);
    dot(x, y + side * 4, SIGHT.shadow);
  }
}

function paintRipple(dot: Dot, { x, y }: Point, radius: number): void {
  for (let step = 0; step < 16; step++) {
    const angle = (step * Math.PI) / 8;
    dot(Math.round(x + radius * Math.cos(angle)), Math.round(y + radius * Math.sin(angle)), RIPPLE);
  }
}
