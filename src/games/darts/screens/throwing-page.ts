import type { Cancel } from "../../../engine/clock";
import type { Seat } from "../../../table/seats";
import { Table } from "../../../table/table";
import type { Key, Pointer, Size } from "../../../terminal/events";
import type { Panel, Picture } from "../../../ui/render/picture";
import { outOfFooter, wayOut, type Action } from "../../../ui/stage/actions";
import { hintBar } from "../../../ui/stage/hints";
import type { Page } from "../../../ui/stage/page";
import { Stage } from "../../../ui/stage/stage";
import type { Darts } from "../rules/game";
import { RULES } from "../rules/rule-sets";
import { sceneOf, type Scene } from "../rules/scene";
import { BoothView } from "./booth-view";
import { Thrower } from "./thrower";

/** A hand left swaying would fill the replay with nothing. */
const IDLE_MS = 60_000;

/** What a free game or a puzzle adds to the throwing. */
interface Variety {
  about: string[];
  actions(): Action[];
  draw(view: BoothView, scene: Scene, size: Size, calm: boolean): Picture;
  askToLeave(): void;
  landed?(): void;
}

/** A game in the booth, under way: aiming, throwing and pausing. */
export class ThrowingPage implements Page {
  readonly name = "booth";
  private readonly thrower: Thrower;
  private cancelIdle: Cancel | null = null;

  constructor(
    private readonly stage: Stage,
    private readonly table: Table<Darts>,
    private readonly seat: Seat,
    private readonly variety: Variety,
  ) {
    this.thrower = new Thrower({ stage, table, seat });
  }

  picture(size: Size, landing?: number): Picture {
    const scene = sceneOf(this.table.state);
    const shown = { ...scene, landing: landing ?? scene.landing, sight: this.isAimLost ? null : scene.sight };
    return this.variety.draw(this.thrower.view, shown, size, this.stage.settings.current.calm);
  }

  get about(): string[] {
    return this.variety.about;
  }

  actions(): Action[] {
    return [
      ...this.thrower.actions(this.variety.actions()),
      outOfFooter({ keys: ["p"], label: "pause", run: () => this.interrupt() }),
      wayOut("leave", this.variety.askToLeave),
    ];
  }

  footer(size: Size): Panel | undefined {
    return this.table.paused
      ? hintBar(size, [{ keys: [], shownAs: "PAUSED", label: "any key goes on" }])
      : undefined;
  }

  /** Any key ends a pause and does no more, but the way out, and the pause key while it is still down. */
  takeKey({ name, action, seemsHeld }: Key): boolean {
    const wasPaused = this.table.paused;
    if (name !== "p" || (action !== "repeat" && !seemsHeld)) this.uncover();
    return wasPaused && name !== "q" && name !== "esc";
  }

  pointer(pointer: Pointer): void {
    const wasPaused = this.table.paused;
    if (wasPaused && pointer.action !== "click") return;
    this.uncover();
    if (!wasPaused) this.thrower.pointer(pointer);
  }

  interrupt(): void {
    this.cancelIdle?.();
    this.table.pause(this.seat);
  }

  uncover(): void {
    if (this.isAimLost) this.table.send(this.seat, { type: "look up" });
    this.table.resume(this.seat);
    this.watchForIdleness();
    this.thrower.aimAgain();
  }

  ticked(): void {
    this.thrower.listen();
  }

  happened(): void {
    this.variety.landed?.();
  }

  close(): string[] {
    this.cancelIdle?.();
    return [];
  }

  get isAimLost(): boolean {
    const { paused, setup, outcome } = this.table;
    return paused && !outcome && setup.hand === "swaying" && RULES[setup.rules].pauseLosesAim;
  }

  private watchForIdleness(): void {
    this.cancelIdle?.();
    if (this.table.setup.hand === "swaying")
      this.cancelIdle = this.stage.clock.after(IDLE_MS, () => this.interrupt());
  }
}
