import type { Clock } from "../engine/clock";
import { clamp } from "../engine/numbers";
import type { InputEvent, Size } from "./events";
import { Keyboard } from "./keyboard";
import { STANDARD_SIZE, type Abilities, type Host, type Show } from "./show";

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
export interface Line {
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
  /** The show is over, and the terminal is as it was. */
  close(): void;
}

/** Runs a show on a real terminal: owns its modes, decodes its input, and sends it frames. */
export class Terminal {
  /** What a show for this terminal is opened with. */
  readonly host: Host;
  private show: Show | null = null;
  private readonly keyboard: Keyboard;
  private entered = false;
  private closed = false;
  private drawQueued = false;

  constructor(private readonly line: Line) {
    this.host = {
      clock: line.clock,
      size: usable(line.size),
      abilities: line.abilities,
      changed: () => this.queueDraw(),
      finish: (farewell) => this.close(() => farewell),
    };
    this.keyboard = new Keyboard(line.clock, (event) => this.handle(event));
  }

  /** The terminal is not touched until its show has opened, so a refusal leaves nothing to undo. */
  run(show: Show): void {
    this.show = show;
    this.enter();
  }

  enter(): void {
    if (this.entered || this.closed) return;
    this.entered = true;
    this.line.setRaw?.(true);
    this.line.write(ENTER);
    this.show?.forgetFrame();
    this.draw();
  }

  leave(): void {
    if (!this.entered) return;
    this.entered = false;
    this.line.write(LEAVE);
    this.line.setRaw?.(false);
    this.keyboard.releaseAll();
    this.handle({ type: "blur" });
  }

  feed(bytes: Buffer): void {
    this.keyboard.feed(bytes);
  }

  resize(size: Size): void {
    this.show?.forgetFrame();
    this.handle({ type: "resize", size: usable(size) });
  }

  draw(): void {
    if (!this.entered || this.line.congested?.()) return;
    const frame = this.show?.frame();
    if (frame) this.line.write(frame);
  }

  /** Ends the show from outside. */
  abort(farewell: readonly string[] = []): void {
    this.close(() => [...(this.show?.rescue() ?? []), ...farewell]);
  }

  /** The terminal comes back before the last words are worked out, in case that fails too. */
  private close(lastWords: () => readonly string[]): void {
    if (this.closed) return;
    this.closed = true;
    this.leave();
    for (const line of lastWords()) this.line.write(`${line}\r\n`);
    this.line.close();
  }

  private handle(event: InputEvent): void {
    if (this.closed) return;
    const pressed = event.type === "key" && event.action !== "release" ? event.name : null;
    if (pressed === "ctrl+c") this.line.interrupt();
    else if (pressed === "ctrl+z") this.line.suspend?.();
    else this.show?.handle(event);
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
