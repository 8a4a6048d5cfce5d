import { Memo } from "../../../engine/memo";
import { clamp, type Point } from "../../../engine/numbers";
import { NO_BACKDROP } from "../../../graphics/drawing";
import { Viewport, type Area, type Placed } from "../../../graphics/viewport";
import { STANDARD_SIZE, type Size } from "../../../terminal/events";
import { topBar, type Panel, type Picture } from "../../../ui/render/picture";
import { accent, bold, dim, shortened, spread } from "../../../ui/render/text";
import { nameOf } from "../results";
import { boundsOf, effectOf, hitAt, type Bounds } from "../rules/board";
import { isBetweenLegs, outOfDarts, roundOf, throwerOf, type Contest } from "../rules/contest";
import { contestAfter } from "../rules/game";
import { sceneOf, type Scene } from "../rules/scene";
import { goalOf, isDuel, type Setup } from "../rules/setup";
import { type TurningPoint } from "../rules/turning-point";
import { axesOf } from "./board/axes";
import { BoardViewport } from "./board/board-viewport";
import { BoardDrawing } from "./board/draw";
import { dartLabels, placedLabels } from "./board/point-labels";
import { puzzleLines, warningAt } from "./puzzle-lines";
import { playLines, sidePanels, swatches } from "./side-column";

const AXIS_COLUMNS = 7;
const SIDE_COLUMNS = 21;
const MAX_ZOOM = 64;

/** What a puzzle's page adds. */
interface PuzzleAids {
  hint: boolean;
  hidesTarget: boolean;
  notes: readonly string[];
}

const NO_AIDS: PuzzleAids = { hint: false, hidesTarget: false, notes: [] };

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
    return this.view.get([size.columns, size.rows, size.stretch, this.zoom, this.centre], () =>
      this.newViewport(size),
    );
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

  picture(
    scene: Scene,
    size: Size,
    calm: boolean,
    { hint, hidesTarget, notes }: PuzzleAids = NO_AIDS,
  ): Picture {
    const { setup } = this;
    const { board, decor, viewport } = this.drawingsFor(size);
    const under = scene.sight && (board.colorAt(scene.sight, scene) ?? "nothing");
    const warning = scene.sight && warningAt({ setup, ...scene }, scene.sight);
    const threatened = hint && scene.sight ? threatenedBy(scene.sight, setup, scene) : null;
    const panels = this.panels.get(
      [
        viewport,
        scene.spoiled.at(-1),
        scene.firstLeg,
        under,
        warning,
        hidesTarget,
        scene.breath,
        scene.breathLeft,
        threatened?.join(),
        notes.join(),
      ],
      () => {
        const area = this.sideArea(size);
        const lines = (room: number): string[] =>
          setup.puzzle
            ? puzzleLines(setup, scene, { under, warning, threatened, hidesTarget, notes }, area.width)
            : playLines(setup, scene, under, room);
        return [this.statusBar(this.turnText(scene), size), ...sidePanels(area, lines)];
      },
    );
    return {
      decor,
      playfield: { viewport, ...board.draw(scene, calm, threatened ?? []) },
      panels: [...panels],
    };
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
      return {
        viewport,
        backdrop,
        figures: [
          ...figures,
          ...placedLabels(dartLabels(contest.throws, goalOf(this.setup).type !== "score"), viewport),
        ],
      };
    });
    return { decor: { ...decor, backdrop: NO_BACKDROP }, playfield, panels: [this.statusBar(status, size)] };
  }

  /** The board just before the throw that turned a duel, with where that went and where it should have. */
  turningPoint({ throws, spoiled, better }: TurningPoint, size: Size, status: string): Picture {
    const { board, decor, viewport } = this.drawingsFor(size);
    const playfield = this.summaries.get([viewport, throws], () => {
      const scene = {
        ...sceneOf(contestAfter(this.setup.board.circles, [])),
        throws,
        spoiled,
        sight: better,
      };
      const { backdrop, figures } = board.draw(scene, true);
      const labels = [
        ...dartLabels(throws.slice(-1), false),
        { ...better, text: "better", tone: "white" as const },
      ];
      return { viewport, backdrop, figures: [...figures, ...placedLabels(labels, viewport)] };
    });
    return { decor: { ...decor, backdrop: NO_BACKDROP }, playfield, panels: [this.statusBar(status, size)] };
  }

  sideArea({ columns, rows }: Size): Area {
    const width = SIDE_COLUMNS + AXIS_COLUMNS - this.margin;
    return { left: columns - width, top: 2, width, height: rows - 3 };
  }

  /** A line at the foot of the side column. */
  footnote(size: Size, line: string): Panel {
    return { ...this.sideArea(size), top: size.rows - 2, height: 1, lines: [line] };
  }

  /** A puzzle has no use for axes, and gives their room to its words. */
  private get margin(): number {
    return this.setup.puzzle ? 1 : AXIS_COLUMNS;
  }

  private drawingsFor(size: Size): Drawings {
    const viewport = this.viewportFor(size);
    return this.drawings.get([viewport], () => ({
      viewport,
      board: new BoardDrawing(this.setup, viewport),
      decor: {
        viewport: Viewport.ofWindow(size),
        backdrop: swatches(this.sideArea(size)),
        figures: this.setup.puzzle ? [] : axesOf(viewport),
      },
    }));
  }

  private newViewport({ columns, rows, stretch }: Size): BoardViewport {
    const area = {
      left: this.margin,
      top: 2,
      width: columns - AXIS_COLUMNS - SIDE_COLUMNS - 2,
      height: 2 * (rows - 3),
    };
    return new BoardViewport(this.bounds, area, stretch, this.zoom, this.centre);
  }

  private turnText(scene: Scene): string {
    const { setup } = this;
    const progress = { setup, ...scene };
    if (isBetweenLegs(progress)) return bold(accent("End of the first leg"));
    const player = setup.players > 1 ? `${bold(accent(nameOf(setup, throwerOf(progress))))} · ` : "";
    const leg = isDuel(setup) ? `Leg ${scene.firstLeg ? 2 : 1} of 2 · ` : "";
    return outOfDarts(progress)
      ? "Out of darts!"
      : `${player}${leg}Dart ${roundOf(progress)} of ${setup.darts}`;
  }

  private statusBar(status: string, size: Size): Panel {
    const zoom = this.zoom > 1 ? dim(` · zoom ${this.zoom}×`) : "";
    const title = ` ${bold("Darts")} · ${shortened(this.setup.board.name, 30)}${zoom}`;
    return topBar(size, spread(title, `${status} `, size.columns));
  }
}

/** The other circles that a dart at a point would turn gray. */
function threatenedBy(point: Point, { board: { circles } }: Setup, { spoiled }: Scene): number[] {
  return effectOf(circles, spoiled, point).spoiled.filter((index) => index !== hitAt(circles, point));
}
