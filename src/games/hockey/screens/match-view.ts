import type { Size } from "../../../terminal/events";
import { Memo } from "../../../ui/memo";
import type { Panel, Picture } from "../../../ui/picture";
import type { Scene } from "../rules/scene";
import type { Setup } from "../rules/setup";
import { namesOf } from "./names";
import { RinkPainter } from "./rink-painter";
import { RinkViewport } from "./rink-viewport";
import { scoreboardPanels, type Viewpoint } from "./scoreboard";

/** The whole picture of a match, live or replayed: the rink, and the scores around it. */
export class MatchView {
  private readonly painter: RinkPainter;
  private readonly spectator: Viewpoint;
  private readonly viewport = new Memo<RinkViewport>();
  private readonly panels = new Memo<Panel[]>();

  constructor(private readonly setup: Setup) {
    this.painter = new RinkPainter(setup);
    this.spectator = { near: "bottom", names: namesOf(setup), keys: [] };
  }

  picture(scene: Scene, size: Size, calm: boolean, viewpoint = this.spectator): Picture {
    const { phase, level, round, secondsLeft, score } = scene;
    const viewport = this.viewport.get(
      [size.columns, size.rows, viewpoint.near],
      () => new RinkViewport(size, viewpoint.near),
    );
    // The words change about once a second, and the rink sixty times.
    const panels = this.panels.get(
      [viewport, viewpoint, phase, level, round, secondsLeft, score.top, score.bottom],
      () => scoreboardPanels(scene, viewport, viewpoint, this.setup),
    );
    return { canvas: this.painter.paint(scene, viewport, calm), panels: [...panels] };
  }
}
