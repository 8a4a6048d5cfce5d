import { Memo } from "../../../engine/memo";
import { clamp, type Point } from "../../../engine/numbers";
import { signed } from "../../../engine/words";
import type { Shape } from "../../../graphics/drawing";
import { box } from "../../../graphics/shapes";
import { Viewport, type Placed } from "../../../graphics/viewport";
import { STANDARD_SIZE } from "../../../terminal/app";
import type { Size } from "../../../terminal/events";
import { topBar, type Panel, type Picture } from "../../../ui/picture";
import { accent, bold, dim, padEnd, padStart, shortened, spread, tint } from "../../../ui/text";
import { boundsOf, COLORS, POINTS, type Bounds, type Color } from "../rules/board";
import type { Throw } from "../rules/contest";
import { pointsOf } from "../rules/game";
import type { Scene } from "../rules/scene";
import type { Setup } from "../rules/setup";
import { outOfDarts, roundOf, throwerOf } from "../rules/turn";
import { axesOf } from "./axes";
import { BoardViewport } from "./board-viewport";
import { BoardDrawing } from "./draw";
import { COLOR_PAINTS, COLOR_TONES } from "./paints";

const AXIS_COLUMNS = 7;
const LEGEND_COLUMNS = 21;
const LEGEND_TOP = 2;
const MAX_ZOOM = 64;
const BREATH_LABELS = { easy: "Breath", held: "Steady", gasping: "Gasp! " } as const;
const BREATH_TONES = { easy: "dim", held: "good", gasping: "bad" } as const;

/** The whole picture of the booth, live or replayed, and how far it is zoomed in. */
export class BoothView {
  readonly bounds: Bounds;
  private zoom = 1;
  private centre: Point | undefined;
  private readonly view = new Memo<BoardViewport>();
  private readonly drawings = new Memo<{ board: BoardDrawing; decor: Placed }>();
  private readonly panels = new Memo<Panel[]>();

  constructor(private readonly setup: Setup) {
    this.bounds = boundsOf(setup.board.circles);
  }

  viewportFor(size: Size): BoardViewport {
    return this.view.get([size.columns, size.rows, this.zoom, this.centre], () => this.newViewport(size));
  }

  /** The board units in a half block at 80x24. */
  get standardGrain(): number {
    return this.newViewport(STANDARD_SIZE).grain;
  }

  /** Multiplies the zoom, and looks at a point. Zoomed right out, the whole board is in view. */
  look(factor: number, at: Point): void {
    this.zoom = clamp(this.zoom * factor, 1, MAX_ZOOM);
    this.centre = this.zoom > 1 ? { x: at.x, y: at.y } : undefined;
  }

  picture(scene: Scene, size: Size, calm: boolean): Picture {
    const viewport = this.viewportFor(size);
    const { board, decor } = this.drawings.get([viewport], () => ({
      board: new BoardDrawing(this.setup.board.circles, viewport),
      decor: { viewport: Viewport.ofWindow(size), backdrop: swatches(size), figures: axesOf(viewport) },
    }));
    const under = scene.sight && (board.colorAt(scene.sight, scene) ?? "nothing");
    const panels = this.panels.get(
      [viewport, scene.throws.length, under, scene.breath, scene.breathLeft],
      () => {
        const left = size.columns - LEGEND_COLUMNS;
        const legend = COLORS.map((color) => `${padEnd(color, 7)}${padStart(signed(POINTS[color]), 4)}`);
        const top = LEGEND_TOP + legend.length + 1;
        const lines = this.sideLines(scene, under, size.rows - 1 - top);
        return [
          topBar(size, this.statusLine(scene, size.columns)),
          {
            left: left + 3,
            top: LEGEND_TOP,
            width: LEGEND_COLUMNS - 3,
            height: legend.length,
            lines: legend,
          },
          { left, top, width: LEGEND_COLUMNS, height: lines.length, lines },
        ];
      },
    );
    return { decor, playfield: { viewport, ...board.draw(scene, calm) }, panels: [...panels] };
  }

  /** A line at the foot of the side column. */
  footnote({ columns, rows }: Size, line: string): Panel {
    return { left: columns - LEGEND_COLUMNS, top: rows - 2, width: LEGEND_COLUMNS, height: 1, lines: [line] };
  }

  private newViewport({ columns, rows }: Size): BoardViewport {
    const area = {
      left: AXIS_COLUMNS,
      top: 2,
      width: columns - AXIS_COLUMNS - LEGEND_COLUMNS - 2,
      height: 2 * (rows - 3),
    };
    return new BoardViewport(this.bounds, area, this.zoom, this.centre);
  }

  private statusLine({ throws }: Scene, columns: number): string {
    const { setup } = this;
    const progress = { setup, throws };
    const player = setup.players > 1 ? `${bold(accent(`Player ${throwerOf(progress)}`))} · ` : "";
    const turn = outOfDarts(progress)
      ? "Out of darts!"
      : `${player}Dart ${roundOf(progress)} of ${setup.darts}`;
    const zoom = this.zoom > 1 ? dim(` · zoom ${this.zoom}×`) : "";
    return spread(` ${bold("Darts")} · ${shortened(setup.board.name, 24)}${zoom}`, `${turn} `, columns);
  }

  private sideLines(scene: Scene, under: Color | "nothing" | null, room: number): string[] {
    const { setup } = this;
    const progress = { setup, throws: scene.throws };
    const scores = pointsOf(progress).map((points, index) => {
      const line = `${padEnd(setup.players > 1 ? `Player ${index + 1}` : "Points", 10)}${padStart(String(points), 4)}`;
      return index + 1 === throwerOf(progress) ? bold(accent(line)) : line;
    });
    const sight = under ? `${dim("On    ")} ${under === "nothing" ? under : colorText(under)}` : "";
    const filled = Math.round(10 * scene.breathLeft);
    const breath = tint(BREATH_TONES[scene.breath], `${BREATH_LABELS[scene.breath]} ${"━".repeat(filled)}`);
    const fixed = [...scores, "", sight, setup.hand === "swaying" ? breath : dim("Not ranked"), ""];
    return [...fixed, ...scene.throws.slice(fixed.length - room).map((dart) => throwLine(dart, setup))];
  }
}

function swatches({ columns }: Size): Shape[] {
  const x = columns - LEGEND_COLUMNS + 1;
  return COLORS.map((color, index) =>
    box({ x, y: 2 * (LEGEND_TOP + index) + 1 }, 2, 2, COLOR_PAINTS[color].face),
  );
}

const colorText = (color: Color): string => tint(color === "Gray" ? "dim" : COLOR_TONES[color], color);

function throwLine({ player, hit, points }: Throw, { players }: Setup): string {
  return `${dim(players > 1 ? `${player}×` : " ×")} ${padEnd(hit ? colorText(hit.color) : "Miss", 7)}${padStart(signed(points), 4)}`;
}
