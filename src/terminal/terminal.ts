import type { Cancel, Clock } from "../engine/clock";
import { clamp } from "../engine/numbers";
import { STANDARD_SIZE, type Abilities, type App, type Frontend } from "./app";
import type { InputEvent, Size } from "./events";
import { Keyboard } from "./input/keyboard";
import type { Answer } from "./input/sequences";
import {
  ASK_ATTRIBUTES,
  ASK_WIDTH,
  copyCodes,
  enterCodes,
  leaveCodes,
  mouseReports,
  WIDTH_SAMPLE,
} from "./modes";
import type { KeyProtocol } from "./platform";

/** A larger window is used only this far, which bounds the memory and time that a frame takes. */
const MAX_SIZE: Size = { columns: 500, rows: 200 };
/** How long to wait for the last answer: from a terminal that has answered before, and from one that may yet. */
const ANSWER_MS = { known: 1500, unknown: 400 };
/** Guests' keys that queued up during a suspension have all been read by then. */
const SETTLE_MS = 200;

/** The far end of a terminal: this process's own, or a guest's. */
export interface TerminalLink {
  clock: Clock;
  size: Size;
  abilities: Abilities;
  keyProtocols: readonly KeyProtocol[];
  /** It never waits. */
  write(text: string): void;
  setRaw?(raw: boolean): void;
  /** True while frames should be skipped. Call `draw` when that ends. */
  congested(): boolean;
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
  private hasMeasured = false;
  private questions = { firstAsked: 0, unanswered: 0, everAnswered: false };
  /** While input that is still on its way is being thrown away. */
  private leaving: { cancel: Cancel; done(): void } | null = null;

  constructor(private readonly link: TerminalLink) {
    this.frontend = {
      clock: link.clock,
      size: usable(link.size),
      abilities: link.abilities,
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
    this.questions.firstAsked = this.link.clock.now();
    this.enter();
  }

  feed(bytes: Buffer): void {
    this.keyboard.feed(bytes);
    this.frontend.reportsReleases = this.keyboard.reportsReleases;
  }

  resize(size: Size): void {
    this.app?.forgetFrame();
    this.handle({ type: "resize", size: usable(size) });
  }

  draw(): void {
    if (!this.app || !this.isEntered || this.link.congested()) return;
    const frame = this.app.frame();
    const mouse = this.app.wantsMouse === this.hasMouse ? "" : mouseReports(this.app.wantsMouse);
    this.hasMouse = this.app.wantsMouse;
    if (frame || mouse) this.link.write(frame + mouse);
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
    const measure = link.abilities.unicode && !this.hasMeasured ? ASK_WIDTH : "";
    link.write(enterCodes(link.keyProtocols) + measure + this.question());
    this.app?.forgetFrame();
    this.draw();
  }

  /** A key's release or a mouse report may be on its way, and would be typed at the shell's prompt. */
  private leave(lines: readonly string[], mayWait: boolean, then: () => void): void {
    const { link, questions } = this;
    const wasEntered = this.isEntered;
    const isYoung = link.clock.now() - questions.firstAsked < ANSWER_MS.unknown;
    const waits = mayWait && (wasEntered || this.leaving !== null) && (questions.everAnswered || isYoung);
    this.keyboard.releaseAll();
    this.handle({ type: "blur" });
    this.isEntered = false;
    const codes = wasEntered ? leaveCodes(link.keyProtocols, waits ? this.question() : "") : "";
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
      cancel: link.clock.after(ANSWER_MS[questions.everAnswered ? "known" : "unknown"], done),
    };
  }

  /** The game is saved first, since a terminal can take any time to come back. It does even if saving fails. */
  private close(lastWords: () => readonly string[], mayWait: boolean): void {
    if (this.isClosed) return;
    this.isClosed = true;
    let lines: readonly string[] | null = null;
    try {
      lines = lastWords();
    } finally {
      this.leave(lines ?? [], mayWait && lines !== null, () => this.link.close());
    }
  }

  private question(): string {
    this.questions.unanswered++;
    return ASK_ATTRIBUTES;
  }

  private hear(answer: Answer): void {
    const { questions } = this;
    if (answer.to === "attributes") {
      questions.everAnswered = true;
      questions.unanswered = Math.max(0, questions.unanswered - 1);
      if (questions.unanswered === 0) this.leaving?.done();
    } else if (answer.to === "cursor" && !this.hasMeasured && this.link.abilities.unicode) {
      this.hasMeasured = true;
      this.frontend.abilities = { ...this.link.abilities, unicode: answer.column <= WIDTH_SAMPLE.length };
    }
    this.queueDraw();
  }

  private handle(event: InputEvent): void {
    if (this.isClosed || !this.isEntered) return;
    const pressed =
      event.type === "key" && (event.action === "tap" || event.action === "press") ? event.name : null;
    if (pressed === "ctrl+c") this.link.interrupt();
    else if (pressed === "ctrl+z" && this.link.suspend) this.link.suspend();
    else if (pressed === "ctrl+z") this.app?.handle({ type: "blur" });
    else if (pressed === "ctrl+l") this.redrawAll();
    else this.app?.handle(event);
  }

  private redrawAll(): void {
    this.app?.forgetFrame();
    this.queueDraw();
  }

  /** However many things change in one turn of the event loop, one frame is drawn. */
  private queueDraw(): void {
    if (this.isDrawQueued) return;
    this.isDrawQueued = true;
    queueMicrotask(() => {
      this.isDrawQueued = false;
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
