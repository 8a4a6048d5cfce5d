import type { GameTypes } from "../../engine/game";
import { Loop } from "../../engine/loop";
import { clamp, itemAt } from "../../engine/numbers";
import { FAIR, nameOfRules } from "../../engine/rule-sets";
import { minutesAndSeconds } from "../../engine/words";
import type { Key, Size } from "../../terminal/events";
import { hintAt, hintText, type Hint, type Panel, type Picture } from "../render/picture";
import { accent, bold, padEnd, tint, widthOf } from "../render/text";
import type { SceneView } from "../stage/game-module";
import type { Help, Page, Report } from "../stage/page";
import type { Stage } from "../stage/stage";
import { orExplain } from "../widgets/dialogs";
import type { Watchable } from "./cast";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
const SEEK_SECONDS = 5;
/** A jump lands this long before the goal, port or dart, so that it can be seen to happen. */
const RUN_UP_SECONDS = 1;
const STATUS_WIDTH = 25;

const HINTS: Hint[] = [
  ["space", "pause"],
  ["n", "next"],
  ["?", "help"],
  ["q", "leave"],
];
const HINTS_WITH_EXPORT = HINTS.toSpliced(2, 0, ["e", "export"]);

const KEYS: Hint[] = [
  ["space, p", "pause or play"],
  [". ,", "step one frame on or back"],
  ["+ - ↑ ↓", "faster or slower, from 1/4 to 8 times"],
  ["← →", `seek ${SEEK_SECONDS} seconds; or click on the bar`],
  ["0-9, home, end", "seek to that tenth of the game, its start or its end"],
  ["n, b", "jump to the next goal, dart or stop, or back to the last"],
];

export interface Tool {
  hint: Hint;
  use(frame: number): void;
}

/** Plays a replay's film. It never runs the rules, so it shows the game as it was, whatever they are now. */
export class ReplayPage implements Page {
  private readonly sceneView: SceneView<GameTypes>;
  private readonly loop: Loop;
  private readonly lastFrame: number;
  private readonly framesPerSecond: number;
  private position = 0;
  private scene: unknown;
  private speedIndex = SPEEDS.indexOf(1);
  private playing = true;

  constructor(
    private readonly stage: Stage,
    private readonly opened: Watchable,
    private readonly tools: readonly Tool[],
  ) {
    const { film, setup } = opened.replay.record;
    this.sceneView = opened.gameModule.sceneView(setup);
    this.scene = opened.replay.scene(0);
    this.lastFrame = film.frames - 1;
    this.framesPerSecond = film.framesPerSecond;
    this.loop = new Loop(stage.clock, film.framesPerSecond, {
      waits: () => !this.playing || this.ended,
      tick: () => this.show(this.position + this.speed),
      draw: () => stage.redraw(),
      interrupted: () => {
        this.interrupt();
        stage.redraw();
      },
    });
    this.loop.run();
  }

  picture(size: Size): Picture {
    const picture = this.sceneView.picture(this.scene, size, this.stage.settings.current.calm);
    return { ...picture, panels: [...picture.panels, this.controls(size)] };
  }

  help(): Help {
    const keys: Hint[] = [...KEYS, ...this.tools.map(({ hint }) => hint), ["q", "leave"]];
    return { about: [`A replay of ${this.opened.gameModule.title}.`], keys };
  }

  key({ name, text, action, seemsHeld }: Key): void {
    const second = this.framesPerSecond;
    const isPauseKey = name === "space" || name === "p";
    if (name === "q" || name === "esc") this.stage.close(this);
    else if (isPauseKey && seemsHeld) this.interrupt();
    else if (isPauseKey && action !== "repeat") this.togglePause();
    else if (text === "." || text === ",") this.step(text === "." ? 1 : -1);
    else if (text === "+" || text === "=" || name === "up") this.changeSpeed(1);
    else if (text === "-" || name === "down") this.changeSpeed(-1);
    else if (name === "left" || name === "right")
      this.seek(this.frame + (name === "left" ? -1 : 1) * SEEK_SECONDS * second);
    else if (/^\d$/.test(text)) this.seek((this.lastFrame * Number(text)) / 10);
    else if (name === "home" || name === "end") this.seek(name === "home" ? 0 : this.lastFrame);
    else if (name === "n") this.seek(this.stops.find((stop) => stop > this.frame) ?? this.lastFrame);
    else if (name === "b") this.seek(this.stops.findLast((stop) => stop < this.frame - second) ?? 0);
    else this.tools.find(({ hint: [key] }) => key === name)?.use(this.frame);
  }

  interrupt(): void {
    this.playing = false;
    this.loop.stop();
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
    this.loop.stop();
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
    this.show(position);
    this.loop.run();
  }

  private step(frames: number): void {
    this.interrupt();
    this.show(this.frame + frames);
  }

  private togglePause(): void {
    if (this.playing && !this.ended) return this.interrupt();
    this.playing = true;
    this.seek(this.ended ? 0 : this.position);
  }

  private changeSpeed(steps: number): void {
    this.speedIndex = clamp(this.speedIndex + steps, 0, SPEEDS.length - 1);
  }

  private controls({ columns, rows }: Size): Panel {
    const time = (frame: number): string => minutesAndSeconds(frame / this.framesPerSecond);
    const mode = this.ended ? "End" : this.playing ? "Play" : "Paused";
    const speed = this.speed < 1 ? `1/${1 / this.speed}` : String(this.speed);
    const status = padEnd(
      ` ${bold(mode)} ${speed}× ${time(this.frame)}/${time(this.lastFrame)}`,
      STATUS_WIDTH,
    );
    // A classic script may click on the bar, so there it keeps its length.
    const canExport = this.tools.length > 0 && FAIR[this.opened.replay.record.setup.rules].offersMore;
    const hints = canExport ? HINTS_WITH_EXPORT.with(0, ["p", this.playing ? "pause" : "play "]) : HINTS;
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
}
