import type { Clock } from "../engine/clock";
import { clamp } from "../engine/numbers";
import { STANDARD_SIZE, type Abilities, type App, type Frontend } from "./app";
import type { InputEvent, Size } from "./events";
import { Keyboard } from "./keyboard";

/** A larger window is used only this far, which bounds the memory and time that a frame takes. */
const MAX_SIZE: Size = { columns: 500, rows: 200 };

/** Alternate screen, focus reports, mouse clicks and movement in SGR form. */
const MODES = [1049, 1004, 1000, 1003, 1006];
const setModes = (modes: number[], final: string): string =>
  modes.map((mode) => `\x1b[?${mode}${final}`).join("");

/** Terminals without the kitty keyboard protocol ignore its request and never answer its query. */
const ENTER = `${setModes(MODES, "h")}\x1b[?25l\x1b[>31u\x1b[?u`;
const LEAVE = `\x1b[<u\x1b[m\x1b[?25h${setModes(MODES.toReversed(), "l")}`;

/** The far end of a terminal: this process's own, or a guest's. */
export interface TerminalLink {
  clock: Clock;
  size: Size;
  abilities: Abilities;
  write(text: string): void;
  setRaw?(raw: boolean): void;
  /** True while frames should be skipped. Call `draw` when that ends. */
  congested?(): boolean;
  /** Ctrl+C. */
  interrupt(): void;
  /** Ctrl+Z. */
  suspend?(): void;
  /** The app is over, and the terminal is as it was. */
  close(): void;
}

/** Runs an app on a real terminal: owns its modes, decodes its input, and sends it frames. */
export class Terminal {
  /** What an app for this terminal is opened with. */
  readonly frontend: Frontend;
  private app: App | null = null;
  private readonly keyboard: Keyboard;
  private entered = false;
  private closed = false;
  private drawQueued = false;

  constructor(private readonly link: TerminalLink) {
    this.frontend = {
      clock: link.clock,
      size: usable(link.size),
      abilities: link.abilities,
      changed: () => this.queueDraw(),
      finish: (farewell) => this.close(() => farewell),
    };
    this.keyboard = new Keyboard(link.clock, (event) => this.handle(event));
  }

  /** The terminal is not touched until its app has opened, so a refusal leaves nothing to undo. */
  run(app: App): void {
    this.app = app;
    this.enter();
  }

  enter(): void {
    if (this.entered || this.closed) return;
    this.entered = true;
    this.link.setRaw?.(true);
    this.link.write(ENTER);
    this.app?.forgetFrame();
    this.draw();
  }

  leave(): void {
    if (!this.entered) return;
    this.entered = false;
    this.link.write(LEAVE);
    this.link.setRaw?.(false);
    this.keyboard.releaseAll();
    this.handle({ type: "blur" });
  }

  feed(bytes: Buffer): void {
    this.keyboard.feed(bytes);
  }

  resize(size: Size): void {
    this.app?.forgetFrame();
    this.handle({ type: "resize", size: usable(size) });
  }

  draw(): void {
    if (!this.entered || this.link.congested?.()) return;
    const frame = this.app?.frame();
    if (frame) this.link.write(frame);
  }

  /** Ends the app from outside. */
  abort(farewell: readonly string[] = []): void {
    this.close(() => [...(this.app?.rescue() ?? []), ...farewell]);
  }

  /** The terminal comes back before the last words are worked out, in case that fails too. */
  private close(lastWords: () => readonly string[]): void {
    if (this.closed) return;
    this.closed = true;
    this.leave();
    for (const link of lastWords()) this.link.write(`${link}\r\n`);
    this.link.close();
  }

  private handle(event: InputEvent): void {
    if (this.closed) return;
    const pressed = event.type === "key" && event.action !== "release" ? event.name : null;
    if (pressed === "ctrl+c") this.link.interrupt();
    else if (pressed === "ctrl+z") this.link.suspend?.();
    else this.app?.handle(event);
  }

  /** However many things change in one turn of the event loop, one frame is drawn. */
  private queueDraw(): void {
    if (this.drawQueued) return;
    this.drawQueued = true;
    queueMicrotask(() => {
      this.drawQueued = false;
      this.draw();
    });
  }
}

/** A size of 0 means that nobody has said what it is. */
function usable({ columns, rows }: Size): Size {
  return {
    columns: clamp(columns || STANDARD_SIZE.columns, 1, MAX_SIZE.columns),
    rows: clamp(rows || STANDARD_SIZE.rows, 1, MAX_SIZE.rows),
  };
}
