import type { Cancel } from "../../../engine/clock";
import { clamp, type Point } from "../../../engine/numbers";
import { ARROW_STEPS, type Key, type Pointer, type Size } from "../../../terminal/events";
import { ask } from "../../../ui/dialogs";
import type { Context } from "../../../ui/game-module";
import type { Help, Page, Report } from "../../../ui/page";
import { contains, hintBar, type Hint, type Picture } from "../../../ui/picture";
import { newGame, Play } from "../../../ui/play";
import { reportOf } from "../report";
import { pointsOf, type Darts } from "../rules/game";
import { sceneOf } from "../rules/scene";
import type { Board, Setup } from "../rules/setup";
import { outOfDarts } from "../rules/turn";
import { storedDarts } from "../stored";
import { BoothView } from "./booth-view";
import { resultLine, ResultPage } from "./result-page";

/** A hand left swaying would fill the replay with nothing. */
const IDLE_MS = 60_000;
const LANDING_STEPS = 10;
const FINALE_STEP_MS = 110;
const ZOOMS: Readonly<Record<string, number | undefined>> = {
  "+": 2,
  "=": 2,
  "-": 0.5,
  "wheel-up": 2,
  "wheel-down": 0.5,
};

const ABOUT = [
  "Your hand sways round the point that you aim at: throw when the sight is on the circle that you want. " +
    "A held breath steadies it for a second, and then it shakes.",
  "The circle that you hit, and all that overlap it, turn gray and then cost a point.",
];

/** The booth, in play. `nextBoard` gives the board for each game. */
export class BoothPage implements Page {
  private viewport!: BoothView;
  private play!: Play<Darts>;
  private cancelIdle: Cancel | null = null;
  private finale: { landing: number; cancel: Cancel | null } | null = null;

  constructor(
    private readonly context: Context,
    private readonly choices: Omit<Setup, "board">,
    private readonly nextBoard: (seed: number) => Board,
  ) {
    this.begin();
  }

  picture(size: Size): Picture {
    const scene = sceneOf(this.play.state);
    const picture = this.viewport.picture(
      { ...scene, landing: this.finale?.landing ?? scene.landing },
      size,
      this.context.stage.settings.current.calm,
    );
    const paused: Hint[] = [["PAUSED", "any key goes on"]];
    picture.panels.push(hintBar(size, this.play.session.paused && this.isOnTop ? paused : this.hints));
    return picture;
  }

  help(): Help {
    return {
      about: ABOUT,
      keys: [["mouse", "aim, click to throw, wheel to zoom"], ["p", "pause"], ...this.hints],
    };
  }

  key(key: Key): void {
    const { name, text, action } = key;
    const wasPaused = this.play.session.paused;
    if (this.finale && name === "q") return this.context.stage.close(this);
    this.uncover();
    if (this.finale) return;
    const arrow = ARROW_STEPS[name];
    const zoom = ZOOMS[text];
    if (name === "q" || name === "esc") this.askToLeave();
    else if (wasPaused) return;
    else if (arrow) this.nudge(arrow);
    else if (zoom) this.zoom(zoom);
    else if (action === "repeat") return;
    else if (name === "p") this.interrupt();
    else if (name === "b" && this.choices.hand === "swaying") this.play.session.act({ type: "breathe" });
    else if (name === "space" || name === "enter") this.play.session.act({ type: "throw" });
  }

  pointer({ action, column, row }: Pointer): void {
    const wasPaused = this.play.session.paused;
    if ((wasPaused || this.finale) && action !== "click") return;
    this.uncover();
    if (this.finale) return;
    const viewport = this.viewport.viewportFor(this.context.stage.size);
    if (wasPaused || !contains(viewport.area, column, 2 * row)) return;
    this.aimAt(viewport.pointAt(column, 2 * row + 1));
    if (action === "click") this.play.session.act({ type: "throw" });
    else if (action !== "move") this.zoom(ZOOMS[action] ?? 1);
  }

  interrupt(): void {
    this.cancelIdle?.();
    this.finale?.cancel?.();
    this.play.session.pause();
    this.context.stage.redraw();
  }

  uncover(): void {
    if (this.finale) return this.showFinale(0);
    this.play.session.resume();
    this.cancelIdle?.();
    if (this.choices.hand === "swaying")
      this.cancelIdle = this.context.stage.clock.after(IDLE_MS, () => this.interrupt());
    // The window may have another size by now, and so its pixels another grain.
    this.aimAt(this.play.state.aim);
  }

  report(): Report {
    return reportOf(this.play.state);
  }

  close(): string[] {
    this.interrupt();
    return [resultLine(this.play.state.setup, pointsOf(this.play.state), outOfDarts(this.play.state))];
  }

  private get isOnTop(): boolean {
    return this.context.stage.top === this;
  }

  private get hints(): Hint[] {
    const breath: Hint[] = this.choices.hand === "swaying" ? [["b", "hold breath"]] : [];
    return [
      ["↑↓←→", "aim"],
      ["space", "throw"],
      ...breath,
      ["+", "zoom"],
      ["-", "out"],
      ["?", "help"],
      ["q", "leave"],
    ];
  }

  private begin(): void {
    const { context } = this;
    const setup = { ...this.choices, board: this.nextBoard(context.nextSeed()) };
    this.finale = null;
    this.viewport = new BoothView(setup);
    this.play = new Play(context, storedDarts, newGame(context, storedDarts, setup), {
      changed: () => this.changed(),
    });
    this.uncover();
  }

  private changed(): void {
    if (this.play.outcome && !this.finale) this.showFinale(LANDING_STEPS);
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
    if (stepsLeft === 0)
      stage.push(
        new ResultPage(stage, this.play, { again: () => this.begin(), leave: () => stage.close(this) }),
      );
    stage.redraw();
  }

  private aimAt({ x, y }: Point): void {
    const { grain } = this.viewport.viewportFor(this.context.stage.size);
    const { aim } = this.play.state;
    if (aim.x !== x || aim.y !== y || aim.grain !== grain)
      this.play.session.act({ type: "aim", x, y, grain });
  }

  /** Moves the aim by one pixel, and the view too if it would leave it. */
  private nudge(step: Point): void {
    const viewport = this.viewport.viewportFor(this.context.stage.size);
    const pixel = viewport.pixelOf(this.play.state.aim);
    const point = viewport.pointAt(pixel.x + step.x, pixel.y + step.y);
    if (contains(viewport.area, pixel.x + step.x, pixel.y + step.y)) return this.aimAt(point);
    const { left, right, bottom, top } = this.viewport.bounds;
    if (point.x !== clamp(point.x, left, right) || point.y !== clamp(point.y, bottom, top)) return;
    this.viewport.look(1, point);
    this.aimAt(point);
  }

  private zoom(factor: number): void {
    this.viewport.look(factor, this.play.state.aim);
    this.aimAt(this.play.state.aim);
  }

  private askToLeave(): void {
    const { stage } = this.context;
    const { state } = this.play;
    if (state.throws.length === 0) return stage.close(this);
    ask(
      stage,
      "Leave the booth?",
      ["An unfinished game of darts is not kept."],
      [
        { keys: ["y", "q"], meaning: "leave", choose: () => stage.close(this) },
        { keys: ["n"], meaning: "play on" },
      ],
    );
  }
}
