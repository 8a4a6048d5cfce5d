import { Memo } from "../../../engine/memo";
import { clamp, type Point } from "../../../engine/numbers";
import { NO_BACKDROP } from "../../../graphics/drawing";
import { Viewport, type Area, type Placed } from "../../../graphics/viewport";
import { STANDARD_SIZE } from "../../../terminal/app";
import type { Size } from "../../../terminal/events";
import { topBar, type Panel, type Picture } from "../../../ui/picture";
import { accent, bold, dim, shortened, spread } from "../../../ui/text";
import { boundsOf, hitAt, type Bounds } from "../rules/board";
import type { Contest } from "../rules/contest";
import { sceneOf, type Scene } from "../rules/scene";
import type { Setup } from "../rules/setup";
import { outOfDarts, roundOf, throwerOf } from "../rules/turn";
import { axesOf } from "./axes";
import { BoardViewport } from "./board-viewport";
import { BoardDrawing } from "./draw";
import { pointLabels } from "./point-labels";
import { sidePanels, swatches } from "./side-column";

const AXIS_COLUMNS = 7;
const SIDE_COLUMNS = 21;
const MAX_ZOOM = 64;

interface Drawings {
  viewport: BoardViewport;
  board: BoardDrawing;
  decor: Placed;
}

/** The whole picture of the booth, live or replayed, and how far it is zoomed in. */
export class BoothView {
  readonly bounds: Bounds;
  private zoom = 1;
  private centre: Point | undefined;
  private readonly view = new Memo<BoardViewport>();
  private readonly drawings = new Memo<Drawings>();
  private readonly summaries = new Memo<Placed>();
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
    const { board, decor, viewport } = this.drawingsFor(size);
    const under = scene.sight && (board.colorAt(scene.sight, scene) ?? "nothing");
    const panels = this.panels.get(
      [viewport, scene.spoiled.at(-1), under, scene.breath, scene.breathLeft],
      () => [
        this.statusBar(this.turnText(scene), size),
        ...sidePanels(this.setup, scene, under, this.sideArea(size)),
      ],
    );
    return { decor, playfield: { viewport, ...board.draw(scene, calm) }, panels: [...panels] };
  }

  /** Darts with their points, and nothing in the side column. A circle that scored keeps its colour. */
  summary(contest: Contest, size: Size, status: string): Picture {
    const { board, decor, viewport } = this.drawingsFor(size);
    const scene = sceneOf(contest);
    const { circles } = this.setup.board;
    const playfield = this.summaries.get([viewport, contest.throws], () => {
      const scored = new Set(
        contest.throws.filter(({ points }) => points > 0).map((dart) => hitAt(circles, dart)),
      );
      const spoiled = [scene.spoiled.flat().filter((index) => !scored.has(index))];
      const { backdrop, figures } = board.draw({ ...scene, spoiled }, true);
      return { viewport, backdrop, figures: [...figures, ...pointLabels(contest.throws, viewport)] };
    });
    return { decor: { ...decor, backdrop: NO_BACKDROP }, playfield, panels: [this.statusBar(status, size)] };
  }

  sideArea({ columns, rows }: Size): Area {
    return { left: columns - SIDE_COLUMNS, top: 2, width: SIDE_COLUMNS, height: rows - 3 };
  }

  /** A line at the foot of the side column. */
  footnote(size: Size, line: string): Panel {
    return { ...this.sideArea(size), top: size.rows - 2, height: 1, lines: [line] };
  }

  private drawingsFor(size: Size): Drawings {
    const viewport = this.viewportFor(size);
    return this.drawings.get([viewport], () => ({
      viewport,
      board: new BoardDrawing(this.setup.board.circles, viewport),
      decor: {
        viewport: Viewport.ofWindow(size),
        backdrop: swatches(this.sideArea(size)),
        figures: axesOf(viewport),
      },
    }));
  }

  private newViewport({ columns, rows }: Size): BoardViewport {
    const area = {
      left: AXIS_COLUMNS,
      top: 2,
      width: columns - AXIS_COLUMNS - SIDE_COLUMNS - 2,
      height: 2 * (rows - 3),
    };
    return new BoardViewport(this.bounds, area, this.zoom, this.centre);
  }

  private turnText({ throws }: Scene): string {
    const { setup } = this;
    const progress = { setup, throws };
    const player = setup.players > 1 ? `${bold(accent(`Player ${throwerOf(progress)}`))} · ` : "";
    return outOfDarts(progress) ? "Out of darts!" : `${player}Dart ${roundOf(progress)} of ${setup.darts}`;
  }

  private statusBar(status: string, size: Size): Panel {
    const zoom = this.zoom > 1 ? dim(` · zoom ${this.zoom}×`) : "";
    const title = ` ${bold("Darts")} · ${shortened(this.setup.board.name, 30)}${zoom}`;
    return topBar(size, spread(title, `${status} `, size.columns));
  }
}
