import { itemAt, type Point } from "../../../../engine/numbers";
import type { Key, Size } from "../../../../terminal/events";
import { Interlude } from "../../../../ui/play/interlude";
import { footerBar, type Panel, type Picture } from "../../../../ui/render/picture";
import { accent, bold, dim } from "../../../../ui/render/text";
import type { Action } from "../../../../ui/stage/actions";
import { CENTRE, TICKS_PER_SECOND } from "../../rules/physics/rink";
import type { Scene } from "../../rules/scene";
import { bySide, type Side } from "../../rules/setup";
import { lateSteering } from "../bindings";
import { MatchView } from "../match/match-view";
import { viewpointAt, type SeatContext, type Viewpoint } from "../seat-context";

/** How much of the last rally is kept, and how many times more slowly it is shown. */
export const REPLAYED_TICKS = 90;
const SLOWER = 3;
const CELEBRATION_TICKS = 60;
const LINGERING_TICKS = 30;

export function celebrationOf(last: Scene, scorer: Side): Scene[] {
  return Array.from({ length: CELEBRATION_TICKS }, (_, tick) => ({
    ...last,
    phase: "goal",
    hero: scorer,
    count: CELEBRATION_TICKS - tick,
  }));
}

export function slowReplayOf(rally: readonly Scene[], last: Scene): Scene[] {
  const scenes = rally.flatMap((scene, tick) => {
    const next = rally[tick + 1] ?? last;
    return Array.from({ length: SLOWER }, (_, step) => ({
      ...scene,
      puck: partWay(scene.puck, next.puck, step / SLOWER),
      sliders: bySide((side) => partWay(scene.sliders[side], next.sliders[side], step / SLOWER)),
    }));
  });
  return [...scenes, ...Array<Scene>(LINGERING_TICKS).fill({ ...last, phase: "play" })];
}

function partWay(from: Point, to: Point, share: number): Point {
  // Through a door, it does not cross the rink.
  if (Math.abs(to.x - from.x) > CENTRE.x) return from;
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export interface Finale {
  celebration: Scene[];
  /** Empty if the last goal did not win the match. */
  replay: Scene[];
}

/** The last goal of a match, and then slowly again. */
export class FinalePage extends Interlude {
  readonly name = "finale";
  private readonly scenes: Scene[];
  private readonly view: MatchView;
  private readonly viewpoint: Viewpoint;
  private readonly isLateSteering: (key: Key) => boolean;

  constructor(
    private readonly context: SeatContext,
    private readonly finale: Finale,
    done: () => void,
  ) {
    const scenes = [...finale.celebration, ...finale.replay];
    super(context.stage, { frames: scenes.length - 1, perSecond: TICKS_PER_SECOND }, done);
    this.scenes = scenes;
    this.view = new MatchView(context.table.setup);
    this.viewpoint = viewpointAt(context, []);
    this.isLateSteering = lateSteering(context.stage);
  }

  picture(size: Size): Picture {
    const { calm } = this.context.stage.settings.current;
    return this.view.picture(itemAt(this.scenes, this.frame), size, calm, this.viewpoint);
  }

  actions(): Action[] {
    return [];
  }

  footer(size: Size): Panel {
    const isReplay = this.frame >= this.finale.celebration.length;
    return footerBar(size, isReplay ? `${bold(accent("▸ SLOW REPLAY"))}  ${dim("any key skips")}` : "");
  }

  override takeKey(key: Key): boolean {
    return this.isLateSteering(key) || super.takeKey(key);
  }

  protected override advance(): void {
    this.view.advance(itemAt(this.scenes, this.frame), 1);
  }
}
