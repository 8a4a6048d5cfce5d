import type { Size } from "../../../terminal/events";
import { Memo } from "../../../ui/memo";
import type { Panel, Picture } from "../../../ui/picture";
import type { Scene } from "../rules/scene";
import type { Setup } from "../rules/setup";
import { namesOf } from "./names";
import { RinkPainter } from "./rink-painter";
import { RinkView } from "./rink-view";
import { scoreboardPanels, type Viewpoint } from "./scoreboard";

/** The whole picture of a match, live or replayed: the rink, and the scores around it. */
export class MatchView {
  private readonly painter: RinkPainter;
  private readonly spectator: Viewpoint;
  private readonly view = new Memo<RinkView>();
  private readonly panels = new Memo<Panel[]>();

  constructor(private readonly setup: Setup) {
    this.painter = new RinkPainter(setup);
    this.spectator = { near: "bottom", names: namesOf(setup), keys: [] };
  }

  picture(scene: Scene, size: Size, calm: boolean, viewpoint = this.spectator): Picture {
    const { phase, level, round, secondsLeft, score } = scene;
    const view = this.view.get(
      [size.columns, size.rows, viewpoint.near],
      () => new RinkView(size, viewpoint.near),
    );
    // The words change about once a second, and the rink sixty times.
    const panels = this.panels.get(
      [view, viewpoint, phase, level, round, secondsLeft, score.top, score.bottom],
      () => scoreboardPanels(scene, view, viewpoint, this.setup),
    );
    return { canvas: this.painter.paint(scene, view, calm), panels: [...panels] };
  }
}
