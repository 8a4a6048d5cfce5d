import { Memo } from "../../../../engine/memo";
import { NO_BACKDROP, type Shape } from "../../../../graphics/drawing";
import { Viewport, type Placed } from "../../../../graphics/viewport";
import type { Size } from "../../../../terminal/events";
import type { Panel, Picture } from "../../../../ui/render/picture";
import { namesOf } from "../../players";
import type { Scene } from "../../rules/scene";
import { asRival, type Setup, type Side } from "../../rules/setup";
import { signatureOf } from "../../rules/signatures/signature";
import { tableShapes } from "../art/table-shapes";
import { CHARACTERS } from "../circuit/characters";
import { RivalCorner } from "../circuit/rival-corner";
import { shownNames } from "../names";
import type { Viewpoint } from "../seat-context";
import { trickPanels } from "../trick-shots/card";
import { figuresOf } from "./draw";
import { Effects } from "./effects";
import { RinkViewport } from "./rink-viewport";
import { scoreboardPanels, scoreFigures, sideColumnOf } from "./scoreboard";

interface Viewports {
  viewport: RinkViewport;
  window: Viewport;
}

interface Surroundings {
  panels: Panel[];
  decor?: Placed;
}

/** The whole picture of a match, live or replayed: the rink, and the scores around it. */
export class MatchView {
  private readonly effects = new Effects();
  private readonly corner: RivalCorner | null;
  private readonly spectator: Viewpoint;
  private readonly viewports = new Memo<Viewports>();
  private readonly table = new Memo<Shape[]>();
  private readonly scoreboard = new Memo<Surroundings>();

  constructor(private readonly setup: Setup) {
    const rival = asRival(setup.computer.top);
    this.corner = rival && new RivalCorner(rival, setup);
    this.spectator = { near: "bottom", names: shownNames(namesOf(setup)), keys: [] };
  }

  advance(scene: Scene, ticks: number): void {
    this.effects.advance(scene, ticks);
    this.corner?.advance(scene, ticks);
  }

  viewport(size: Size, near: Side): RinkViewport {
    return this.viewportsFor(size, near).viewport;
  }

  picture(scene: Scene, size: Size, calm: boolean, viewpoint = this.spectator): Picture {
    const { phase, level, round, secondsLeft, score, crease, heat, aim } = scene;
    const { corner, setup } = this;
    const viewports = this.viewportsFor(size, viewpoint.near);
    const { viewport } = viewports;
    const backdrop = this.table.get([viewport, crease], () => {
      const color = corner ? CHARACTERS[corner.rival].ice : "navy";
      return tableShapes({
        goalWidth: setup.goalWidth,
        crease,
        endDepth: viewport.endDepth,
        color,
        signature: signatureOf(setup),
      });
    });
    // The words change about once a second, and the rink sixty times.
    const standing = [
      phase,
      level,
      round,
      secondsLeft,
      score.top,
      score.bottom,
      heat,
      aim?.side,
      aim?.secondsLeft,
      scene.shootOut,
      scene.trickShots?.index,
      scene.trickShots?.misses,
    ];
    const { panels, decor } = this.scoreboard.get(
      [viewport, viewpoint, corner?.mood, corner?.remark, ...standing],
      () => this.surroundings(scene, viewports, viewpoint),
    );
    const figures = figuresOf(scene, setup, calm ? null : this.effects, viewport);
    return { decor, playfield: { viewport, backdrop, figures }, panels: [...panels] };
  }

  private surroundings(scene: Scene, { viewport, window }: Viewports, viewpoint: Viewpoint): Surroundings {
    if (scene.trickShots)
      return { panels: trickPanels(scene, scene.trickShots, viewport, this.setup, viewpoint.lesson ?? "") };
    const panels = scoreboardPanels(scene, viewport, viewpoint, this.setup);
    const figures = scoreFigures(viewport, scene.score);
    const corner = this.corner?.draw(sideColumnOf(viewport), viewpoint.lesson ?? "", [
      scene.shootOut ? "Shoot-out" : `First to ${this.setup.goals}`,
    ]);
    return {
      panels: corner ? [corner.panel, ...panels] : panels,
      decor: {
        viewport: window,
        backdrop: NO_BACKDROP,
        figures: corner ? [...figures, corner.figure] : figures,
      },
    };
  }

  private viewportsFor(size: Size, near: Side): Viewports {
    return this.viewports.get([size.columns, size.rows, size.stretch, size.hasPixels, near], () => ({
      viewport: new RinkViewport(size, near),
      window: Viewport.ofWindow(size),
    }));
  }
}
