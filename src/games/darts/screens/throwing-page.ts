import type { Cancel } from "../../../engine/clock";
import type { Seat } from "../../../table/seats";
import { Table } from "../../../table/table";
import type { Key, Pointer, Size } from "../../../terminal/events";
import type { Panel, Picture } from "../../../ui/render/picture";
import { arrows, described, outOfFooter, tabbing, wayOut, type Action } from "../../../ui/stage/actions";
import { hintBar } from "../../../ui/stage/hints";
import type { Page } from "../../../ui/stage/page";
import { Stage } from "../../../ui/stage/stage";
import { holderOf, type Move } from "../rules/contest";
import type { Darts } from "../rules/game";
import { RULES } from "../rules/rule-sets";
import { sceneOf, type Scene } from "../rules/scene";
import { Aiming } from "./aiming";
import { BoothView } from "./booth-view";

/** A hand left swaying would fill the replay with nothing. */
const IDLE_MS = 60_000;

/** What a free game or a puzzle adds to the throwing. */
export interface Variety {
  about: string[];
  actions(): Action[];
  draw(view: BoothView, scene: Scene, size: Size, calm: boolean): Picture;
  askToLeave(): void;
  landed?(): void;
}

/** A game in the booth, under way: aiming, throwing and pausing. */
export class ThrowingPage implements Page {
  readonly name = "booth";
  private readonly view: BoothView;
  private cancelIdle: Cancel | null = null;

  constructor(
    private readonly stage: Stage,
    private readonly table: Table<Darts>,
    private readonly seat: Seat,
    private readonly variety: Variety,
  ) {
    this.view = new BoothView(table.setup);
  }

  picture(size: Size, landing?: number): Picture {
    const scene = sceneOf(this.table.state);
    const shown = { ...scene, landing: landing ?? scene.landing, sight: this.isAimLost ? null : scene.sight };
    return this.variety.draw(this.view, shown, size, this.stage.settings.current.calm);
  }

  get about(): string[] {
    return this.variety.about;
  }

  actions(): Action[] {
    const { rules, puzzle, hand } = this.table.setup;
    const zooming = { repeats: true, inFooter: !puzzle };
    return [
      described("mouse", "aim, click to throw, wheel to zoom"),
      arrows("aim", (step) => this.aiming.nudge(step)),
      {
        ...tabbing("hop", (step) => this.aiming.hop(step)),
        help: "aim at the next circle: reds, then yellows, then greens",
        when: !RULES[rules].snapsToBlocks,
      },
      { keys: ["space", "enter"], label: "throw", run: () => this.send({ type: "throw" }) },
      {
        keys: ["b"],
        label: "hold breath",
        when: hand === "swaying",
        run: () => this.send({ type: "breathe" }),
      },
      ...this.variety.actions(),
      { keys: ["+", "="], label: "zoom", ...zooming, run: () => this.aiming.zoom(2) },
      { keys: ["-"], label: "out", help: "zoom out", ...zooming, run: () => this.aiming.zoom(0.5) },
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
    const isClick = pointer.action === "click";
    if (wasPaused && !isClick) return;
    this.uncover();
    if (!wasPaused && this.aiming.pointer(pointer) && isClick) this.send({ type: "throw" });
  }

  interrupt(): void {
    this.cancelIdle?.();
    this.table.pause(this.seat);
  }

  uncover(): void {
    if (this.isAimLost) this.table.send(this.seat, { type: "look up" });
    this.table.resume(this.seat);
    this.watchForIdleness();
    // The window may have another size by now, and so its half blocks another grain.
    this.aiming.aimAt(this.table.state.aim);
  }

  happened(): void {
    if (this.table.setup.seatNames) this.watchForIdleness();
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

  private send(move: Move): void {
    // The rules would ignore it, but each command has a tick, and a moving mouse would fill the replay.
    if (this.hasHand) this.table.send(this.seat, this.seat.role === "guest" ? { type: "guest", move } : move);
  }

  private get hasHand(): boolean {
    return holderOf(this.table.state) === this.seat.role;
  }

  /** Between two seats, only the one whose turn it is can be idle. */
  private watchForIdleness(): void {
    const { hand, seatNames } = this.table.setup;
    this.cancelIdle?.();
    if (hand === "swaying")
      this.cancelIdle = this.stage.clock.after(IDLE_MS, () =>
        seatNames && !this.hasHand ? this.watchForIdleness() : this.interrupt(),
      );
  }

  private get aiming(): Aiming {
    return new Aiming(this.table.state, this.view, this.stage.size, (aim) =>
      this.send({ type: "aim", ...aim }),
    );
  }
}
