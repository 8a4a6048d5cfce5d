import { Loop } from "../../../../engine/loop";
import { itemAt, type Point } from "../../../../engine/numbers";
import type { Key, Pointer, Size } from "../../../../terminal/events";
import { footerBar, type Picture } from "../../../../ui/render/picture";
import { accent, bold, dim } from "../../../../ui/render/text";
import type { Help, Page } from "../../../../ui/stage/page";
import { TICKS_PER_SECOND } from "../../rules/physics/rink";
import type { Scene } from "../../rules/scene";
import { bySide, type Side } from "../../rules/setup";
import { lateSteering } from "../late-steering";
import { MatchView } from "../match/match-view";
import type { Viewpoint } from "../match/scoreboard";
import { viewpointAt, type SeatContext } from "../seat-context";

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
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export interface Finale {
  celebration: Scene[];
  /** Empty if the last goal did not win the match. */
  replay: Scene[];
}

/** The last goal of a match. The result is already stored, so nothing depends on its being watched. */
export class FinalePage implements Page {
  private readonly scenes: Scene[];
  private readonly view: MatchView;
  private readonly viewpoint: Viewpoint;
  private readonly loop: Loop;
  private readonly isLateSteering: (key: Key) => boolean;
  private shown = 0;

  constructor(
    private readonly context: SeatContext,
    private readonly finale: Finale,
    private readonly done: () => void,
  ) {
    const { stage, table } = context;
    this.scenes = [...finale.celebration, ...finale.replay];
    this.view = new MatchView(table.setup);
    this.viewpoint = viewpointAt(context, []);
    this.isLateSteering = lateSteering(stage);
    this.loop = new Loop(stage.clock, TICKS_PER_SECOND, {
      waits: () => this.shown === this.scenes.length - 1,
      tick: () => this.tick(),
      draw: () => stage.redraw(),
      interrupted: done,
    });
    this.loop.run();
  }

  picture(size: Size): Picture {
    const { calm } = this.context.stage.settings.current;
    const picture = this.view.picture(itemAt(this.scenes, this.shown), size, calm, this.viewpoint);
    const isReplay = this.shown >= this.finale.celebration.length;
    picture.panels.push(
      footerBar(size, isReplay ? `${bold(accent("▸ SLOW REPLAY"))}  ${dim("any key skips")}` : ""),
    );
    return picture;
  }

  help(): Help {
    return { about: ["The last goal of the match."], keys: [["any key", "skip to the result"]] };
  }

  key(key: Key): void {
    if (key.action !== "repeat" && !key.seemsHeld && !this.isLateSteering(key)) this.done();
  }

  pointer({ action }: Pointer): void {
    if (action === "click") this.done();
  }

  stop(): void {
    this.loop.stop();
  }

  private tick(): void {
    this.view.advance(itemAt(this.scenes, ++this.shown), 1);
    if (this.shown === this.scenes.length - 1) this.done();
  }
}
