import { eachMinute } from "../engine/calendar";
import type { Cancel, Clock } from "../engine/clock";
import { clamp } from "../engine/numbers";
import type { App, Frontend } from "./app";
import { LARGEST_SIZE, STANDARD_SIZE, type InputEvent, type Size } from "./events";
import { Keyboard } from "./input/keyboard";
import type { Answer } from "./input/sequences";
import { Inquiry, type InquiryOptions } from "./inquiry";
import { asOneFrame, copyCodes, enterCodes, leaveCodes, mouseReports } from "./modes";
import type { KeyProtocol } from "./platform";

/** How long to wait for the last answer: from a terminal that has answered before, and from one that may yet. */
const ANSWER_MS = { known: 1500, unknown: 400 };
/** A frame of more characters than this may reach the terminal in parts. */
const LARGE_FRAME = 1000;
/** Guests' keys that queued up during a suspension have all been read by then. */
const SETTLE_MS = 200;

/** The far end of a terminal: this process's own, or a guest's. */
export interface TerminalLink extends InquiryOptions {
  clock: Clock;
  size: Size;
  keyProtocols: readonly KeyProtocol[];
  /** It never waits. */
  write(text: string): void;
  setRaw?(raw: boolean): void;
  /** True while frames should be skipped. Call `draw` when that ends. */
  congested(): boolean;
  /** Says when a frame is drawn, if not at the end of this turn of the event loop. */
  queueFrame?: ((draw: () => void) => void) | undefined;
  /** Ctrl+C. */
  interrupt(): void;
  /** Ctrl+Z. Without this it only pauses. */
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
  private isEntered = false;
  private isClosed = false;
  private isDrawQueued = false;
  private hasMouse = false;
  private readonly inquiry: Inquiry;
  private startTime = 0;
  /** Until the terminal has said what it can do. */
  private cancelDetection: Cancel | null = null;
  private cancelMinute: Cancel | null = null;
  /** While input that is still on its way is being thrown away. */
  private leaving: { cancel: Cancel; done(): void } | null = null;

  constructor(private readonly link: TerminalLink) {
    this.inquiry = new Inquiry(link);
    this.frontend = {
      clock: link.clock,
      size: usable(link.size),
      abilities: this.inquiry.abilities,
      reportsReleases: false,
      changed: () => this.queueDraw(),
      copy: (text) => link.write(copyCodes(text)),
      finish: (farewell) => this.close(() => farewell, true),
    };
    this.keyboard = new Keyboard(link.clock, (event) =>
      event.type === "answer" ? this.hear(event) : this.handle(event),
    );
  }

  /** The terminal is not touched until its app has opened, so a refusal leaves nothing to undo. */
  run(app: App): void {
    this.app = app;
    this.startTime = this.link.clock.now();
    this.cancelDetection = this.link.clock.after(ANSWER_MS.known, () => this.detected());
    this.enter();
    this.cancelMinute = eachMinute(this.link.clock, () => this.queueDraw());
  }

  feed(bytes: Buffer): void {
    this.keyboard.feed(bytes);
    this.frontend.reportsReleases = this.keyboard.reportsReleases;
  }

  resize(size: Size): void {
    const question = this.isEntered ? this.inquiry.afterResize() : "";
    if (question) this.link.write(question);
    this.frontend.size = usable(size);
    this.app?.forgetFrame();
    this.handle({ type: "resize", size: this.frontend.size });
  }

  draw(): void {
    if (!this.app || !this.isEntered || this.link.congested()) return;
    const frame = this.app.frame();
    const mouse =
      this.app.wantsMouse === this.hasMouse ? "" : mouseReports(this.app.wantsMouse) + this.inquiry.mouseForm;
    this.hasMouse = this.app.wantsMouse;
    if (frame || mouse)
      this.link.write(
        (frame.length > LARGE_FRAME && this.inquiry.synchronizes ? asOneFrame(frame) : frame) + mouse,
      );
  }

  /** Gives the terminal back to the shell, and then calls `stop`. */
  suspend(stop: () => void): void {
    if (!this.isEntered) return;
    this.handle({ type: "suspended", isSuspended: true });
    this.leave([], true, stop);
  }

  /** After any stop. One that came without warning has left the modes as they were, or as a shell set them. */
  resume(size: Size): void {
    if (this.isClosed || this.leaving) return;
    const wasWarned = !this.isEntered;
    this.leave([], false, () => undefined);
    this.enter();
    this.resize(size);
    if (wasWarned)
      this.link.clock.after(SETTLE_MS, () => this.handle({ type: "suspended", isSuspended: false }));
  }

  /** Ends the app from outside. */
  abort(farewell: readonly string[] = []): void {
    this.close(() => [...(this.app?.rescue() ?? []), ...farewell], true);
  }

  /** The same, with no time left to wait for anything: after a crash, or when the terminal has gone. */
  abandon(): void {
    this.close(() => this.app?.rescue() ?? [], false);
    this.leaving?.done();
  }

  private enter(): void {
    const { link } = this;
    this.isEntered = this.hasMouse = true;
    link.setRaw?.(true);
    link.write(enterCodes(link.keyProtocols) + this.inquiry.opening());
    this.app?.forgetFrame();
    this.draw();
  }

  /** A key's release or a mouse report may be on its way, and would be typed at the shell's prompt. */
  private leave(lines: readonly string[], mayWait: boolean, then: () => void): void {
    const { link, inquiry } = this;
    const wasEntered = this.isEntered;
    const isYoung = link.clock.now() - this.startTime < ANSWER_MS.unknown;
    const waits = mayWait && (wasEntered || this.leaving !== null) && (inquiry.hasAnswered || isYoung);
    this.keyboard.releaseAll();
    this.handle({ type: "blur" });
    this.isEntered = false;
    const codes = wasEntered
      ? leaveCodes(link.keyProtocols, inquiry.closing() + (waits ? inquiry.mark() : ""))
      : "";
    link.write(codes + lines.map((line) => `${line}\r\n`).join(""));

    const done = (): void => {
      this.leaving?.cancel();
      this.leaving = null;
      link.setRaw?.(false);
      then();
    };
    this.leaving?.cancel();
    if (!waits) return done();
    this.leaving = {
      done,
      cancel: link.clock.after(ANSWER_MS[inquiry.hasAnswered ? "known" : "unknown"], done),
    };
  }

  /** The game is saved first, since a terminal can take any time to come back. It does even if saving fails. */
  private close(lastWords: () => readonly string[], mayWait: boolean): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.cancelDetection?.();
    this.cancelMinute?.();
    let lines: readonly string[] | null = null;
    try {
      lines = lastWords();
    } finally {
      this.leave(lines ?? [], mayWait && lines !== null, () => this.link.close());
    }
  }

  private hear(answer: Answer): void {
    const { inquiry } = this;
    const more = inquiry.hear(answer, this.frontend.size, this.isEntered);
    if (more) this.link.write(more);
    this.frontend.abilities = inquiry.abilities;
    if (inquiry.unanswered > 0) return;
    this.leaving?.done();
    this.detected();
    this.queueDraw();
  }

  private detected(): void {
    if (!this.cancelDetection) return;
    this.cancelDetection();
    this.cancelDetection = null;
    this.handle({ type: "detected" });
  }

  private handle(event: InputEvent): void {
    if (this.isClosed || !this.isEntered) return;
    const pressed =
      event.type === "key" && (event.action === "tap" || event.action === "press") ? event.name : null;
    if (pressed === "ctrl+c") this.link.interrupt();
    else if (pressed === "ctrl+z" && this.link.suspend) this.link.suspend();
    else if (pressed === "ctrl+z") this.app?.handle({ type: "blur" });
    else if (pressed === "ctrl+l") this.redrawAll();
    else this.app?.handle(event.type === "pointer" ? this.inquiry.placed(event) : event);
  }

  private redrawAll(): void {
    this.app?.forgetFrame();
    this.queueDraw();
  }

  /** However many things change in one turn of the event loop, one frame is drawn. */
  private queueDraw(): void {
    if (this.isDrawQueued) return;
    this.isDrawQueued = true;
    (this.link.queueFrame ?? queueMicrotask)(() => {
      this.isDrawQueued = false;
      this.draw();
    });
  }
}

/** A size of 0 means that nobody has said what it is. */
function usable({ columns, rows }: Size): Size {
  return {
    columns: clamp(columns || STANDARD_SIZE.columns, 1, LARGEST_SIZE.columns),
    rows: clamp(rows || STANDARD_SIZE.rows, 1, LARGEST_SIZE.rows),
  };
}
