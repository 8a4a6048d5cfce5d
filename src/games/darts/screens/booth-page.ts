import type { Cancel } from "../../../engine/clock";
import { Memo } from "../../../engine/memo";
import { clamp, type Point } from "../../../engine/numbers";
import { contains } from "../../../graphics/viewport";
import type { SavedGame } from "../../../storage/saves";
import type { Seat } from "../../../table/seats";
import { Table } from "../../../table/table";
import { ARROW_STEPS, type Key, type Pointer, type Size } from "../../../terminal/events";
import { ask } from "../../../ui/dialogs";
import type { Context } from "../../../ui/game-module";
import type { Help, Page, Report } from "../../../ui/page";
import { partingLine } from "../../../ui/parting";
import { pressPause } from "../../../ui/pause-key";
import { hintBar, type Hint, type Picture } from "../../../ui/picture";
import { otherRules, RULES_HELP, RULES_KEY, rulesHint } from "../../../ui/rules-switch";
import { reportOf } from "../report";
import { pointsOf, type Darts } from "../rules/game";
import { RULES } from "../rules/rule-sets";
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

/** The booth, in play. `nextBoard` gives the board for each new game. */
export class BoothPage implements Page {
  private readonly table: Table<Darts>;
  private readonly seat: Seat;
  private readonly views = new Memo<BoothView>();
  private cancelIdle: Cancel | null = null;
  private finale: { landing: number; cancel: Cancel | null } | null = null;

  constructor(
    private readonly context: Context,
    choices: Omit<Setup, "board">,
    private readonly nextBoard: (seed: number) => Board,
    saved?: SavedGame<Darts>,
  ) {
    const setup = saved?.snapshot.record.setup ?? { ...choices, board: nextBoard(context.nextSeed()) };
    this.table = new Table(storedDarts, context, setup);
    this.seat = this.table.sit("host", { changed: () => this.changed() });
    if (saved) this.table.load(saved);
    else this.begin(setup);
  }

  picture(size: Size): Picture {
    const scene = sceneOf(this.table.state);
    const picture = this.view.picture(
      { ...scene, landing: this.finale?.landing ?? scene.landing },
      size,
      this.context.stage.settings.current.calm,
    );
    if (this.mayChangeRules) picture.panels.push(this.view.footnote(size, rulesHint(this.table.setup.rules)));
    const paused: Hint[] = [["PAUSED", "any key goes on"]];
    picture.panels.push(hintBar(size, this.table.paused && this.isOnTop ? paused : this.hints));
    return picture;
  }

  help(): Help {
    return {
      about: ABOUT,
      keys: [["mouse", "aim, click to throw, wheel to zoom"], ["p", "pause"], RULES_HELP, ...this.hints],
    };
  }

  key(key: Key): void {
    const { name, text, action } = key;
    const wasPaused = this.table.paused;
    if (this.finale && name === "q") return this.context.stage.close(this);
    // Any key ends a pause, but not the pause key while it is still down.
    if (name === "p" && !this.finale && (action === "repeat" || key.seemsHeld))
      return pressPause(this.table, this.seat, key);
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
    else if (name === RULES_KEY && this.mayChangeRules)
      this.begin({ ...this.table.setup, rules: otherRules(this.table.setup.rules) }, this.table.seed);
    else if (name === "b" && this.table.setup.hand === "swaying")
      this.table.send(this.seat, { type: "breathe" });
    else if (name === "space" || name === "enter") this.table.send(this.seat, { type: "throw" });
  }

  pointer({ action, column, row, exact }: Pointer): void {
    const wasPaused = this.table.paused;
    if ((wasPaused || this.finale) && action !== "click") return;
    this.uncover();
    if (this.finale) return;
    const viewport = this.view.viewportFor(this.context.stage.size);
    if (wasPaused || !contains(viewport.area, column, 2 * row)) return;
    this.aimAt(
      exact && !this.snapsToBlocks ? viewport.toWorld(exact) : viewport.pointAt(column, 2 * row + 1),
    );
    if (action === "click") this.table.send(this.seat, { type: "throw" });
    else if (action !== "move") this.zoom(ZOOMS[action] ?? 1);
  }

  interrupt(): void {
    this.cancelIdle?.();
    this.finale?.cancel?.();
    this.table.pause(this.seat);
    this.context.stage.redraw();
  }

  uncover(): void {
    if (this.finale) return this.showFinale(0);
    this.table.resume(this.seat);
    this.cancelIdle?.();
    if (this.table.setup.hand === "swaying")
      this.cancelIdle = this.context.stage.clock.after(IDLE_MS, () => this.interrupt());
    // The window may have another size by now, and so its half blocks another grain.
    this.aimAt(this.table.state.aim);
  }

  report(): Report {
    return reportOf(this.table.state);
  }

  close(): string[] {
    this.interrupt();
    const { table } = this;
    table.stand(this.seat);
    return [partingLine(resultLine(table.setup, pointsOf(table.state), outOfDarts(table.state)), table)];
  }

  private get isOnTop(): boolean {
    return this.context.stage.top === this;
  }

  private get hints(): Hint[] {
    const breath: Hint[] = this.table.setup.hand === "swaying" ? [["b", "hold breath"]] : [];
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

  private get view(): BoothView {
    return this.views.get([this.table.gameNumber], () => new BoothView(this.table.setup));
  }

  private get snapsToBlocks(): boolean {
    return RULES[this.table.setup.rules].snapsToBlocks;
  }

  /** The booth has no screen before it, so the rules can be changed until the first dart. */
  private get mayChangeRules(): boolean {
    return this.table.state.throws.length === 0;
  }

  private begin(setup: Setup, seed?: number): void {
    this.table.start(setup, seed);
    this.finale = null;
    this.uncover();
  }

  private beginAgain(): void {
    this.begin({ ...this.table.setup, board: this.nextBoard(this.context.nextSeed()) });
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
    if (stepsLeft === 0)
      stage.push(
        new ResultPage(stage, this.table, this.seat, {
          again: () => this.beginAgain(),
          leave: () => stage.close(this),
        }),
      );
    stage.redraw();
  }

  private aimAt({ x, y }: Point): void {
    const grain = this.snapsToBlocks ? this.view.viewportFor(this.context.stage.size).grain : 0;
    const { aim } = this.table.state;
    if (aim.x !== x || aim.y !== y || aim.grain !== grain)
      this.table.send(this.seat, { type: "aim", x, y, grain });
  }

  /** Moves the aim by a step that the window has no say in, unless darts snap to it. The view follows the aim. */
  private nudge(step: Point): void {
    const viewport = this.view.viewportFor(this.context.stage.size);
    const { aim } = this.table.state;
    const [block, stride] = [viewport.blockOf(aim), this.view.standardGrain];
    const point = this.snapsToBlocks
      ? viewport.pointAt(block.x + step.x, block.y + step.y)
      : { x: aim.x + step.x * stride, y: aim.y - step.y * stride };
    const next = viewport.blockOf(point);
    if (contains(viewport.area, next.x, next.y)) return this.aimAt(point);
    const { left, right, bottom, top } = this.view.bounds;
    if (point.x !== clamp(point.x, left, right) || point.y !== clamp(point.y, bottom, top)) return;
    this.view.look(1, point);
    this.aimAt(point);
  }

  private zoom(factor: number): void {
    this.view.look(factor, this.table.state.aim);
    this.aimAt(this.table.state.aim);
  }

  private askToLeave(): void {
    const { stage } = this.context;
    const { state } = this.table;
    if (state.throws.length === 0) return stage.close(this);
    ask(
      stage,
      "Leave the booth?",
      [
        storedDarts.isKept?.(state)
          ? "You can continue it later."
          : "Under classic rules an unfinished game is not kept.",
      ],
      [
        { keys: ["y", "q"], meaning: "leave", choose: () => stage.close(this) },
        { keys: ["n"], meaning: "play on" },
      ],
    );
  }
}
