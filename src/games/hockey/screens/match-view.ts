import { Memo } from "../../../engine/memo";
import { NO_BACKDROP, type Shape } from "../../../graphics/drawing";
import { Viewport, type Placed } from "../../../graphics/viewport";
import type { Size } from "../../../terminal/events";
import type { Panel, Picture } from "../../../ui/picture";
import { namesOf } from "../players";
import type { Scene } from "../rules/scene";
import type { Setup, Side } from "../rules/setup";
import { figuresOf } from "./draw";
import { Effects } from "./effects";
import { shownNames } from "./names";
import { RinkViewport } from "./rink-viewport";
import { scoreboardPanels, scoreFigures, type Viewpoint } from "./scoreboard";
import { tableShapes } from "./table-shapes";

interface Layout {
  viewport: RinkViewport;
  window: Viewport;
}

/** The whole picture of a match, live or replayed: the rink, and the scores around it. */
export class MatchView {
  private readonly effects = new Effects();
  private readonly spectator: Viewpoint;
  private readonly layout = new Memo<Layout>();
  private readonly table = new Memo<Shape[]>();
  private readonly scoreboard = new Memo<{ panels: Panel[]; decor: Placed }>();

  constructor(private readonly setup: Setup) {
    this.spectator = { near: "bottom", names: shownNames(namesOf(setup)), keys: [] };
  }

  advance(scene: Scene, ticks: number): void {
    this.effects.advance(scene, ticks);
  }

  viewport(size: Size, near: Side): RinkViewport {
    return this.layoutFor(size, near).viewport;
  }

  picture(scene: Scene, size: Size, calm: boolean, viewpoint = this.spectator): Picture {
    const { phase, level, round, secondsLeft, score, crease, heat, aim } = scene;
    const { viewport, window } = this.layoutFor(size, viewpoint.near);
    const backdrop = this.table.get([viewport, crease], () =>
      tableShapes(this.setup.goalWidth, crease, viewport.endDepth),
    );
    // The words change about once a second, and the rink sixty times.
    const { panels, decor } = this.scoreboard.get(
      [
        viewport,
        viewpoint,
        phase,
        level,
        round,
        secondsLeft,
        score.top,
        score.bottom,
        heat,
        aim?.side,
        aim?.secondsLeft,
      ],
      () => ({
        panels: scoreboardPanels(scene, viewport, viewpoint, this.setup),
        decor: { viewport: window, backdrop: NO_BACKDROP, figures: scoreFigures(viewport, score) },
      }),
    );
    const figures = figuresOf(scene, this.setup, calm ? null : this.effects, viewport);
    return { decor, playfield: { viewport, backdrop, figures }, panels: [...panels] };
  }

  private layoutFor(size: Size, near: Side): Layout {
    return this.layout.get([size.columns, size.rows, near], () => ({
      viewport: new RinkViewport(size, near),
      window: Viewport.ofWindow(size),
    }));
  }
}
