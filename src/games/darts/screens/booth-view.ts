import { clamp, type Point } from "../../../engine/numbers";
import { signed } from "../../../engine/words";
import type { Size } from "../../../terminal/events";
import { Memo } from "../../../ui/memo";
import { topBar, type Panel, type Picture } from "../../../ui/picture";
import { accent, bold, dim, fit, padEnd, padStart, spread, tint } from "../../../ui/text";
import { boundsOf, COLORS, POINTS, type Bounds, type Color } from "../rules/board";
import type { Throw } from "../rules/contest";
import { pointsOf } from "../rules/game";
import type { Scene } from "../rules/scene";
import type { Setup } from "../rules/setup";
import { outOfDarts, roundOf, throwerOf } from "../rules/turn";
import { BoardPainter, COLOR_INKS, COLOR_TONES } from "./board-painter";
import { BoardViewport } from "./board-viewport";
import { colorsOf } from "./sketch";

const AXIS_COLUMNS = 7;
const LEGEND_COLUMNS = 21;
const LEGEND_TOP = 2;
const MAX_ZOOM = 64;
const BREATH_LABELS = { easy: "Breath", held: "Steady", gasping: "Gasp! " } as const;
const BREATH_TONES = { easy: "dim", held: "good", gasping: "bad" } as const;

/** The whole picture of the booth, live or replayed, and how far it is zoomed in. */
export class BoothView {
  readonly bounds: Bounds;
  private readonly painter: BoardPainter;
  private zoom = 1;
  private centre: Point | undefined;
  private readonly view = new Memo<BoardViewport>();
  private readonly colors = new Memo<Color[]>();

  constructor(private readonly setup: Setup) {
    this.bounds = boundsOf(setup.board.circles);
    this.painter = new BoardPainter(setup.board.circles);
  }

  viewportFor({ columns, rows }: Size): BoardViewport {
    const area = {
      left: AXIS_COLUMNS,
      top: 2,
      width: columns - AXIS_COLUMNS - LEGEND_COLUMNS - 2,
      height: 2 * (rows - 3),
    };
    return this.view.get(
      [columns, rows, this.zoom, this.centre],
      () => new BoardViewport(this.bounds, area, this.zoom, this.centre),
    );
  }

  /** Multiplies the zoom, and looks at a point. Zoomed right out, the whole board is in view. */
  look(factor: number, at: Point): void {
    this.zoom = clamp(this.zoom * factor, 1, MAX_ZOOM);
    this.centre = this.zoom > 1 ? { x: at.x, y: at.y } : undefined;
  }

  picture(scene: Scene, size: Size, calm: boolean): Picture {
    const view = this.viewportFor(size);
    const canvas = this.painter.paint(scene, size, view, calm);
    const left = size.columns - LEGEND_COLUMNS;
    COLORS.forEach((color, index) =>
      canvas.fill(left, 2 * (LEGEND_TOP + index), 2, 2, COLOR_INKS[color].face),
    );
    const legend = COLORS.map((color) => `${padEnd(color, 7)}${padStart(signed(POINTS[color]), 4)}`);
    const top = LEGEND_TOP + legend.length + 1;
    const lines = this.sideLines(scene, view, size.rows - 1 - top);
    return {
      canvas,
      panels: [
        topBar(size, this.statusLine(scene, size.columns)),
        { left: left + 3, top: LEGEND_TOP, width: LEGEND_COLUMNS - 3, height: legend.length, lines: legend },
        { left, top, width: LEGEND_COLUMNS, height: lines.length, lines },
      ],
    };
  }

  /** A line at the foot of the side column. */
  footnote({ columns, rows }: Size, line: string): Panel {
    return { left: columns - LEGEND_COLUMNS, top: rows - 2, width: LEGEND_COLUMNS, height: 1, lines: [line] };
  }

  private statusLine({ throws }: Scene, columns: number): string {
    const { setup } = this;
    const progress = { setup, throws };
    const player = setup.players > 1 ? `${bold(accent(`Player ${throwerOf(progress)}`))} · ` : "";
    const turn = outOfDarts(progress)
      ? "Out of darts!"
      : `${player}Dart ${roundOf(progress)} of ${setup.darts}`;
    const zoom = this.zoom > 1 ? dim(` · zoom ${this.zoom}×`) : "";
    return spread(` ${bold("Darts")} · ${fit(setup.board.name, 24).trimEnd()}${zoom}`, `${turn} `, columns);
  }

  private sideLines(scene: Scene, view: BoardViewport, room: number): string[] {
    const { setup } = this;
    const progress = { setup, throws: scene.throws };
    const scores = pointsOf(progress).map((points, index) => {
      const line = `${padEnd(setup.players > 1 ? `Player ${index + 1}` : "Points", 10)}${padStart(String(points), 4)}`;
      return index + 1 === throwerOf(progress) ? bold(accent(line)) : line;
    });
    const under = scene.sight ? this.colorsAfter(scene)[this.painter.circleAt(view, scene.sight)] : undefined;
    const sight = scene.sight ? `${dim("On    ")} ${under ? colorText(under) : "nothing"}` : "";
    const filled = Math.round(10 * scene.breathLeft);
    const breath = tint(BREATH_TONES[scene.breath], `${BREATH_LABELS[scene.breath]} ${"━".repeat(filled)}`);
    const fixed = [...scores, "", sight, setup.hand === "swaying" ? breath : dim("Not ranked"), ""];
    return [...fixed, ...scene.throws.slice(fixed.length - room).map((dart) => throwLine(dart, setup))];
  }

  private colorsAfter({ spoiled }: Scene): Color[] {
    return this.colors.get([spoiled.length], () => colorsOf(this.setup.board.circles, spoiled));
  }
}

const colorText = (color: Color): string => tint(color === "Gray" ? "dim" : COLOR_TONES[color], color);

function throwLine({ player, hit, points }: Throw, { players }: Setup): string {
  return `${dim(players > 1 ? `${player}×` : " ×")} ${padEnd(hit ? colorText(hit.color) : "Miss", 7)}${padStart(signed(points), 4)}`;
}
