import { Loop } from "../../../../engine/loop";
import { itemAt } from "../../../../engine/numbers";
import type { Key, Pointer, Size } from "../../../../terminal/events";
import { footerBar, type Picture } from "../../../../ui/render/picture";
import { accent, bold, dim } from "../../../../ui/render/text";
import type { Help, Page } from "../../../../ui/stage/page";
import { TICKS_PER_SECOND } from "../../rules/physics/rink";
import type { Scene } from "../../rules/scene";
import { lateSteering } from "../late-steering";
import { MatchView } from "../match/match-view";
import type { Viewpoint } from "../match/scoreboard";
import { viewpointAt, type Place } from "../seat-context";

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
    private readonly place: Place,
    private readonly finale: Finale,
    private readonly done: () => void,
  ) {
    const { stage, table } = place;
    this.scenes = [...finale.celebration, ...finale.replay];
    this.view = new MatchView(table.setup);
    this.viewpoint = viewpointAt(place, []);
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
    const { calm } = this.place.stage.settings.current;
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
