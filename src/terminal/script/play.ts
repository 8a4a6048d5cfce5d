import type { Clock } from "../../engine/clock";
import { Refusal } from "../../engine/refusal";
import { counted } from "../../engine/words";
import type { App } from "../app";
import { readPieces, type ByteSource } from "../lines";
import type { ScriptFrontend } from "./frontend";
import { atLine, SCRIPT_NAME, ScriptParser, type ScriptStep } from "./parser";
import { isCheck } from "./steps";

/** A program that makes no checks may hold its end of the pipe open until the game's process ends. */
const PATIENCE_MS = 2000;

interface ScriptStreams {
  source: ByteSource;
  /** Resolves when the reader is ready for more. */
  print(text: string): Promise<void> | void;
  /** The real one, which times the wait for more of the script. */
  clock: Clock;
}

/** Plays a script, and prints the last screen or state at its end or the app's. Checks after that are still made. */
export async function playScript(frontend: ScriptFrontend, app: App, streams: ScriptStreams): Promise<void> {
  await new ScriptRun(frontend, app, streams).play();
}

class ScriptRun {
  /** A script with a check in it is a test, so all of it must be read, and must make sense. */
  private isTest = false;
  private patienceMs = PATIENCE_MS;
  private readonly dropped = { line: 0, steps: 0, mistake: "" };

  constructor(
    private readonly frontend: ScriptFrontend,
    private readonly app: App,
    private readonly streams: ScriptStreams,
  ) {}

  async play(): Promise<void> {
    const { frontend } = this;
    try {
      await this.readAll();
    } catch (error) {
      if (!(error instanceof Refusal) || !frontend.ending || this.isTest) throw error;
      frontend.warn(`${error.message}, so the rest was not read`);
    } finally {
      const { line, steps, mistake } = this.dropped;
      if (steps > 0)
        frontend.warn(atLine(line, `dropped ${counted(steps, "step")} after the game's exit${mistake}`));
    }
    if (!frontend.ending) await this.streams.print(frontend.show(this.app));
  }

  private async readAll(): Promise<void> {
    const parser = new ScriptParser();
    const reads = readPieces(this.streams.source, SCRIPT_NAME);
    for (;;) {
      const read = await (this.frontend.ending && !this.isTest ? this.patiently(reads.next()) : reads.next());
      for (const step of read.done ? parser.end() : parser.take(read.value)) await this.take(step);
      if (read.done) return;
    }
  }

  private async take(step: ScriptStep): Promise<void> {
    const { frontend, app, streams } = this;
    const hadExited = frontend.ending !== null;
    this.isTest ||= isCheck(step.type === "mistake" ? step.name : step.type);
    if (hadExited && !isCheck(step.type) && !(step.type === "mistake" && this.isTest)) {
      this.dropped.line ||= step.line;
      this.dropped.steps++;
      if (step.type === "mistake") this.dropped.mistake ||= `, where ${step.cause}`;
      return;
    }
    const printed = frontend.perform(app, step);
    if (printed !== null) await streams.print(printed);
    if (frontend.ending && !hadExited) await streams.print(frontend.show(app));
  }

  private patiently<Read>(read: Promise<Read>): Promise<Read> {
    const { clock } = this.streams;
    const since = clock.now();
    return new Promise((resolve, reject) => {
      const giveUp = (): void => reject(new Refusal(`${SCRIPT_NAME}: is still open after the game's exit`));
      const cancel = clock.after(this.patienceMs, giveUp);
      void read.then(resolve, reject).finally(() => {
        cancel();
        this.patienceMs -= clock.now() - since;
      });
    });
  }
}
