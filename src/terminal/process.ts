// The one module that touches this process's standard streams, signals and exit.
import { fstatSync } from "node:fs";
import { isatty } from "node:tty";
import { Refusal } from "../engine/refusal";
import type { Size } from "./events";
import type { ByteSource } from "./lines";
import { abilitiesOf, type OpenShow } from "./show";
import { systemClock } from "./system-clock";
import type { Terminal } from "./terminal";

const FATAL_SIGNALS = { SIGHUP: 1, SIGINT: 2, SIGQUIT: 3, SIGTERM: 15 } as const;
const INTERRUPTED = 128 + FATAL_SIGNALS.SIGINT;
/** Time for the last words to reach guests before the process ends. */
const EXIT_GRACE_MS = 300;

export const inputIsTerminal = (): boolean => isatty(0);
export const outputIsTerminal = (): boolean => isatty(1);

/** False for a terminal, and for a device such as /dev/null. */
export function inputIsScript(): boolean {
  return !fstatSync(0).isCharacterDevice();
}

export function standardInput(): ByteSource {
  return fstatSync(0).isDirectory() ? [] : process.stdin;
}

/** Resolves when the reader is ready for more. */
export function write(text: string): Promise<void> {
  if (process.stdout.listenerCount("error") === 0) process.stdout.on("error", onOutputError);
  return new Promise((resolve) => process.stdout.write(text, () => resolve()));
}

export const print = (line: string): Promise<void> => write(`${line}\n`);

export function warn(message: string): void {
  process.stderr.write(`carnival: ${message}\n`);
}

export function exit(code: number): never {
  process.exit(code);
}

function onOutputError(error: NodeJS.ErrnoException): void {
  // The reader has had enough, as with `| head`.
  if (error.code === "EPIPE") exit(0);
  warn(`standard output: cannot be written (${error.code})`);
  exit(1);
}

function onFatalSignal(handler: (exitCode: number) => void): void {
  for (const [signal, number] of Object.entries(FATAL_SIGNALS)) process.on(signal, () => handler(128 + number));
}

/** Runs a show full screen on a terminal, or else as a script from standard input. Resolves to the exit code. */
export function runShow(open: OpenShow, json: boolean): Promise<number> {
  return inputIsTerminal() ? runOnTerminal(open, json) : runScript(open, json);
}

async function runScript(open: OpenShow, json: boolean): Promise<number> {
  const { playScript, ScriptedShow } = require("./script") as typeof import("./script");
  const scripted = new ScriptedShow(open);
  onFatalSignal((code) => {
    scripted.show.rescue();
    exit(code);
  });
  await playScript(scripted, standardInput(), { json, print });
  return scripted.ending === "interrupted" ? INTERRUPTED : 0;
}

function runOnTerminal(open: OpenShow, json: boolean): Promise<number> {
  if (json) throw new Refusal("--json needs a script on standard input, and this is a keyboard");
  if (!outputIsTerminal()) throw new Refusal("standard output is not a terminal; pipe a script in to play without one");
  if (process.env.TERM === "dumb") throw new Refusal("TERM=dumb cannot show a full-screen game");

  const { Terminal } = require("./terminal") as typeof import("./terminal");
  const { stdin, stdout } = process;
  const size = (): Size => ({ columns: stdout.columns, rows: stdout.rows });

  return new Promise((resolve) => {
    let exitCode = 0;
    const abort = (code: number): void => {
      exitCode ||= code;
      terminal.abort();
    };
    const enter = (): void => {
      stdin.setRawMode(true);
      terminal.enter();
    };
    const suspend = (): void => {
      terminal.leave();
      stdin.setRawMode(false);
      // The whole group, or a parent such as `npm start` would keep the shell waiting.
      process.removeListener("SIGTSTP", suspend);
      process.kill(0, "SIGTSTP");
      process.on("SIGTSTP", suspend);
      resume();
    };
    const resume = (): void => {
      terminal.resize(size());
      enter();
    };
    const close = (): void => {
      stdin.setRawMode(false).pause();
      setTimeout(() => resolve(exitCode), guestsNeedTime() ? EXIT_GRACE_MS : 0);
    };

    const terminal: Terminal = new Terminal(
      {
        clock: systemClock,
        size: size(),
        abilities: abilitiesOf(process.env),
        write: (text) => void stdout.write(text),
        interrupt: () => abort(INTERRUPTED),
        suspend,
        close,
      },
      open,
    );

    const hangUp = (): void => abort(128 + FATAL_SIGNALS.SIGHUP);
    onFatalSignal(abort);
    process.on("SIGTSTP", suspend).on("SIGCONT", resume);
    process.on("uncaughtExceptionMonitor", () => abort(1));
    stdin.on("data", (bytes: Buffer) => terminal.feed(bytes));
    stdin.on("end", hangUp).on("error", hangUp);
    stdout.on("resize", () => terminal.resize(size())).on("error", hangUp);
    enter();
  });
}

function guestsNeedTime(): boolean {
  return process.getActiveResourcesInfo().includes("TCPSocketWrap");
}
