import type { Cancel } from "../../../engine/clock";
import { Memo } from "../../../engine/memo";
import type { Seat } from "../../../table/seats";
import { Table } from "../../../table/table";
import type { Key, Pointer, Size } from "../../../terminal/events";
import { pressPause } from "../../../ui/play/pause-key";
import { hintBar, type Hint, type Picture } from "../../../ui/render/picture";
import type { Context } from "../../../ui/stage/game-module";
import type { Help, Page, Report } from "../../../ui/stage/page";
import { reportOf } from "../report";
import type { Command } from "../rules/contest";
import type { Darts } from "../rules/game";
import { RULES } from "../rules/rule-sets";
import { sceneOf, type Scene } from "../rules/scene";
import type { Setup } from "../rules/setup";
import { isComputersTurn } from "../rules/turn";
import { storedDarts } from "../stored";
import { Aiming } from "./aiming";
import { BoothView } from "./booth-view";

/** A hand left swaying would fill the replay with nothing. */
const IDLE_MS = 60_000;
const LANDING_STEPS = 10;
const FINALE_STEP_MS = 110;
const PAUSED: Hint[] = [["PAUSED", "any key goes on"]];

export const HOP_HELP: Hint = ["tab", "aim at the next circle: reds, then yellows, then greens"];
export const GRAYING = "The circle that you hit, and all that overlap it, turn gray and then cost a point.";

/** What every game in the booth shares: aiming, throwing, pausing, and the last dart's landing. */
export abstract class ThrowingPage implements Page {
  protected readonly table: Table<Darts>;
  protected readonly seat: Seat;
  private readonly views = new Memo<BoothView>();
  private cancelIdle: Cancel | null = null;
  private finale: { landing: number; cancel: Cancel | null } | null = null;

  constructor(
    protected readonly context: Context,
    setup: Setup,
  ) {
    this.table = new Table(storedDarts, context, setup);
    this.seat = this.table.sit("host", { changed: () => this.changed(), happened: () => this.landed?.() });
  }

  abstract help(): Help;
  protected abstract get hints(): Hint[];
  protected abstract draw(scene: Scene, size: Size, calm: boolean): Picture;
  /** Gets the taps that are not for aiming or throwing. */
  protected abstract otherKey(name: string): void;
  protected abstract askToLeave(): void;
  protected abstract resultPage(): Page;
  protected abstract partingLines(): string[];
  protected landed?(): void;

  picture(size: Size): Picture {
    const scene = sceneOf(this.table.state);
    const landing = this.finale?.landing ?? scene.landing;
    const shown = { ...scene, landing, sight: this.isAimLost ? null : scene.sight };
    const picture = this.draw(shown, size, this.context.stage.settings.current.calm);
    picture.panels.push(hintBar(size, this.table.paused && this.isOnTop ? PAUSED : this.hints));
    return picture;
  }

  key(key: Key): void {
    const { name, action } = key;
    const wasPaused = this.table.paused;
    if (this.finale && name === "q") return this.context.stage.close(this);
    // Any key ends a pause, but not the pause key while it is still down.
    if (name === "p" && !this.finale && (action === "repeat" || key.seemsHeld))
      return pressPause(this.table, this.seat, key);
    this.uncover();
    if (this.finale) return;
    if (name === "q" || name === "esc") this.askToLeave();
    else if (wasPaused || this.aiming.key(key) || action === "repeat") return;
    else if (name === "p") this.interrupt();
    else if (name === "space" || name === "enter") this.send({ type: "throw" });
    else this.otherKey(name);
  }

  pointer(pointer: Pointer): void {
    const wasPaused = this.table.paused;
    const isClick = pointer.action === "click";
    if ((wasPaused || this.finale) && !isClick) return;
    this.uncover();
    if (!this.finale && !wasPaused && this.aiming.pointer(pointer) && isClick) this.send({ type: "throw" });
  }

  interrupt(): void {
    this.cancelIdle?.();
    this.finale?.cancel?.();
    this.table.pause(this.seat);
    this.context.stage.redraw();
  }

  uncover(): void {
    if (this.finale) return this.showFinale(0);
    if (this.isAimLost) this.send({ type: "look up" });
    this.table.resume(this.seat);
    this.cancelIdle?.();
    if (this.table.setup.hand === "swaying")
      this.cancelIdle = this.context.stage.clock.after(IDLE_MS, () => this.interrupt());
    // The window may have another size by now, and so its half blocks another grain.
    this.aiming.aimAt(this.table.state.aim);
  }

  report(): Report {
    return { ...reportOf(this.table.state), ...(this.isAimLost && { sight: null }) };
  }

  close(): string[] {
    this.interrupt();
    this.table.stand(this.seat);
    return this.partingLines();
  }

  protected get view(): BoothView {
    return this.views.get([this.table.gameNumber], () => new BoothView(this.table.setup));
  }

  protected begin(setup: Setup, seed?: number): void {
    this.table.start(setup, seed);
    this.finale = null;
    this.uncover();
  }

  protected send(command: Command): void {
    // The rules would ignore it, but each command has a tick, and a moving mouse would fill the replay.
    if (!isComputersTurn(this.table.state) || command.type === "look up") this.table.send(this.seat, command);
  }

  private get aiming(): Aiming {
    return new Aiming(this.table.state, this.view, this.context.stage.size, (aim) =>
      this.send({ type: "aim", ...aim }),
    );
  }

  private get isOnTop(): boolean {
    return this.context.stage.top === this;
  }

  private get isAimLost(): boolean {
    const { paused, setup, outcome } = this.table;
    return paused && !outcome && setup.hand === "swaying" && RULES[setup.rules].pauseLosesAim;
  }

  private changed(): void {
    if (this.table.outcome && !this.finale) this.showFinale(LANDING_STEPS);
    this.context.stage.redraw();
  }

  /** The last dart is ranked and recorded at once, so its landing is shown here and not by the rules. */
  private showFinale(stepsLeft: number): void {
    const { stage } = this.context;
    this.cancelIdle?.();
    this.finale?.cancel?.();
    const next = (): void => this.showFinale(stepsLeft - 1);
    const isShowing = stepsLeft > 0 && this.isOnTop;
    this.finale = {
      landing: stepsLeft / LANDING_STEPS,
      cancel: isShowing ? stage.clock.after(FINALE_STEP_MS, next) : null,
    };
    if (stepsLeft === 0) stage.push(this.resultPage());
    stage.redraw();
  }
}
