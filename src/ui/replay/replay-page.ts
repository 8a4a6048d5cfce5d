import type { GameTypes } from "../../engine/game";
import { Loop } from "../../engine/loop";
import { clamp, itemAt } from "../../engine/numbers";
import { FAIR, nameOfRules } from "../../engine/rule-sets";
import { minutesAndSeconds } from "../../engine/words";
import type { Size } from "../../terminal/events";
import type { Panel, Picture } from "../render/picture";
import { accent, bold, padEnd, tint, widthOf } from "../render/text";
import { outOfFooter, wayOut, type Action } from "../stage/actions";
import type { SceneView } from "../stage/game-module";
import { footerActions, hintAt, hintText } from "../stage/hints";
import type { Page, Report } from "../stage/page";
import type { Stage } from "../stage/stage";
import { orExplain } from "../widgets/dialogs";
import type { Watchable } from "./cast";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
const SEEK_SECONDS = 5;
/** A jump lands this long before the goal, port or dart, so that it can be seen to happen. */
const RUN_UP_SECONDS = 1;
/** Any faster, and the sounds would be a rattle. */
const FASTEST_HEARD = 2;
const STATUS_WIDTH = 25;

/** Plays a replay's film. It never runs the rules, so it shows the game as it was, whatever they are now. */
export class ReplayPage implements Page {
  readonly name = "replay";
  private readonly sceneView: SceneView<GameTypes>;
  private readonly loop: Loop;
  private readonly lastFrame: number;
  private readonly framesPerSecond: number;
  private position = 0;
  private scene: unknown;
  private speedIndex = SPEEDS.indexOf(1);
  private playing = true;
  private listen: (ticks: number) => void;

  constructor(
    private readonly stage: Stage,
    private readonly opened: Watchable,
    private readonly tools: (frame: number) => Action[],
  ) {
    const { film, setup } = opened.replay.record;
    this.sceneView = opened.gameModule.sceneView(setup);
    this.scene = opened.replay.scene(0);
    this.listen = this.newListener();
    this.lastFrame = film.frames - 1;
    this.framesPerSecond = film.framesPerSecond;
    this.loop = new Loop(stage.clock, film.framesPerSecond, {
      waits: () => !this.playing || this.ended,
      tick: () => this.playOn(),
      draw: () => stage.redraw(),
      interrupted: () => {
        this.interrupt();
        stage.redraw();
      },
    });
    this.loop.run();
  }

  picture(size: Size): Picture {
    return this.sceneView.picture(this.scene, size, this.stage.settings.current.calm);
  }

  get about(): string[] {
    return [`A replay of ${this.opened.gameModule.title}. A click on the bar seeks.`];
  }

  actions(): Action[] {
    const { frame, lastFrame, stops, framesPerSecond: second } = this;
    const tools = this.tools(frame);
    // A classic script may click on the bar, so there it keeps its length.
    const offersTools = tools.length > 0 && FAIR[this.opened.replay.record.setup.rules].offersMore;
    const repeating = (keys: string[], label: string, run: (key: string) => void): Action => ({
      keys,
      label,
      run,
      repeats: true,
      inFooter: false,
    });
    return [
      {
        keys: offersTools ? ["p", "space"] : ["space", "p"],
        label: this.playing && !this.ended ? "pause" : "play ",
        run: (_, { seemsHeld }) => (seemsHeld ? this.interrupt() : this.togglePause()),
      },
      repeating([".", ","], "step one frame on or back", (key) => this.step(key === "." ? 1 : -1)),
      repeating(["+", "=", "up"], "faster, up to 8 times", () => this.changeSpeed(1)),
      repeating(["-", "down"], "slower, down to a quarter", () => this.changeSpeed(-1)),
      repeating(["left", "right"], `seek ${SEEK_SECONDS} seconds`, (key) =>
        this.seek(frame + (key === "left" ? -1 : 1) * SEEK_SECONDS * second),
      ),
      repeating(["home", "end"], "seek to the start or the end", (key) =>
        this.seek(key === "home" ? 0 : lastFrame),
      ),
      {
        ...repeating([..."0123456789"], "seek to that tenth", (key) =>
          this.seek((lastFrame * Number(key)) / 10),
        ),
        shownAs: "0-9",
      },
      {
        keys: ["n"],
        label: "next",
        help: `jump to the next ${this.opened.gameModule.landmarkNoun}`,
        when: !this.ended,
        keepsPlace: true,
        repeats: true,
        run: () => this.seek(stops.find((stop) => stop > frame) ?? lastFrame),
      },
      repeating(["b"], `jump back to the last ${this.opened.gameModule.landmarkNoun}`, () =>
        this.seek(stops.findLast((stop) => stop < frame - second) ?? 0),
      ),
      ...(offersTools ? tools : tools.map(outOfFooter)),
      wayOut("leave", () => this.stage.close(this)),
    ];
  }

  footer({ columns, rows }: Size): Panel {
    const time = (frame: number): string => minutesAndSeconds(frame / this.framesPerSecond);
    const mode = this.ended ? "End" : this.playing ? "Play" : "Paused";
    const speed = this.speed < 1 ? `1/${1 / this.speed}` : String(this.speed);
    const status = padEnd(
      ` ${bold(mode)} ${speed}× ${time(this.frame)}/${time(this.lastFrame)}`,
      STATUS_WIDTH,
    );
    const hints = footerActions(this.stage.actions);
    const keys = hintText(hints);
    const length = columns - STATUS_WIDTH - widthOf(keys) - 3;
    const done = Math.round((length * this.frame) / Math.max(1, this.lastFrame));
    const line = `${status}${accent("━".repeat(done))}${tint("faint", "─".repeat(length - done))}  ${keys}`;
    const click = (column: number): string | undefined => {
      const along = column - STATUS_WIDTH;
      if (along >= 0 && along < length) this.seek((this.lastFrame * along) / (length - 1));
      return hintAt(hints, widthOf(keys), along - length - 2);
    };
    return { left: 0, top: rows - 1, width: columns, height: 1, lines: [line], ground: "bar", click };
  }

  interrupt(): void {
    this.playing = false;
    this.loop.stop();
    this.stage.sound.hush();
  }

  report(): Report {
    const { frame, lastFrame, speed, scene } = this;
    const { setup, rulesVersion } = this.opened.replay.record;
    const game = this.opened.gameModule.game.name;
    const seconds = frame / this.framesPerSecond;
    return {
      game,
      over: this.ended,
      rules: nameOfRules(setup.rules),
      rulesVersion,
      replay: true,
      paused: !this.playing,
      speed,
      frame,
      frames: lastFrame + 1,
      seconds,
      scene,
    };
  }

  close(): string[] {
    this.interrupt();
    return [];
  }

  private get frame(): number {
    return Math.floor(this.position);
  }

  private get speed(): number {
    return itemAt(SPEEDS, this.speedIndex);
  }

  private get ended(): boolean {
    return this.frame === this.lastFrame;
  }

  private get stops(): number[] {
    return this.opened.replay.record.landmarks.map(({ frame }) =>
      Math.floor(frame - RUN_UP_SECONDS * this.framesPerSecond),
    );
  }

  private newListener(): (ticks: number) => void {
    const { gameModule, replay } = this.opened;
    return this.stage.sound.listener(
      () => gameModule.ear(replay.record.setup),
      () => this.scene,
    );
  }

  private playOn(): void {
    const before = this.frame;
    this.show(this.position + this.speed);
    const ticks = (this.frame - before) * this.opened.gameModule.game.camera.ticksPerFrame;
    if (ticks > 0 && this.speed <= FASTEST_HEARD) this.listen(ticks);
  }

  /** What is jumped over makes no sound. */
  private jumpTo(position: number): void {
    this.show(position);
    this.listen = this.newListener();
  }

  private show(position: number): void {
    const wanted = clamp(position, 0, this.lastFrame);
    orExplain(this.stage, "The replay cannot go on", () => {
      this.scene = this.opened.replay.scene(Math.floor(wanted));
      const frames = Math.abs(Math.floor(wanted) - this.frame);
      if (frames > 0)
        this.sceneView.advance?.(this.scene, frames * this.opened.gameModule.game.camera.ticksPerFrame);
      this.position = wanted;
    });
  }

  private seek(position: number): void {
    this.jumpTo(position);
    this.loop.run();
  }

  private step(frames: number): void {
    this.interrupt();
    this.jumpTo(this.frame + frames);
  }

  private togglePause(): void {
    if (this.playing && !this.ended) return this.interrupt();
    this.playing = true;
    this.seek(this.ended ? 0 : this.position);
  }

  private changeSpeed(steps: number): void {
    if (this.speed > FASTEST_HEARD) this.listen = this.newListener();
    this.speedIndex = clamp(this.speedIndex + steps, 0, SPEEDS.length - 1);
  }
}
