// The one module that touches this process's standard streams, signals and exit.
import { once } from "node:events";
import { fstatSync } from "node:fs";
import { isatty } from "node:tty";
import { setFlagsFromString } from "node:v8";
import { Refusal } from "../engine/refusal";
import { abilitiesOf, type App, type Frontend } from "./app";
import type { Size } from "./events";
import type { ByteSource } from "./lines";
import { playScript, ScriptFrontend } from "./script";
import { systemClock } from "./system-clock";
import { Terminal } from "./terminal";

const FATAL_SIGNALS = { SIGHUP: 1, SIGINT: 2, SIGQUIT: 3, SIGTERM: 15 } as const;
const INTERRUPTED = 128 + FATAL_SIGNALS.SIGINT;
/** Time for the last words to reach any guests before the process ends. */
const GUEST_GRACE_MS = 300;

type Opener = (frontend: Frontend) => Promise<App>;

export const inputIsTerminal = (): boolean => isatty(0);
export const outputIsTerminal = (): boolean => isatty(1);

export function standardInput(): ByteSource {
  return fstatSync(0).isDirectory() ? [] : process.stdin;
}

/** Waits to see whether standard input has anything in it, and takes nothing from it. */
export async function hasScript(): Promise<boolean> {
  await once(process.stdin, "readable");
  return process.stdin.readableLength > 0;
}

/** Resolves when the reader is ready for more. */
export function write(text: string): Promise<void> {
  if (!process.stdout.listeners("error").includes(onOutputError)) process.stdout.on("error", onOutputError);
  return new Promise((resolve) => process.stdout.write(text, () => resolve()));
}

export const print = (line: string): Promise<void> => write(`${line}\n`);

export const flush = (): Promise<void> => write("");

export function writeError(text: string): void {
  if (!process.stderr.listeners("error").includes(ignore)) process.stderr.on("error", ignore);
  process.stderr.write(text);
}

export const warn = (message: string): void => writeError(`carnival: ${message}\n`);

export function exit(code: number): never {
  process.exit(code);
}

function ignore(): void {}

function onOutputError(error: NodeJS.ErrnoException): void {
  // The reader has had enough, as with `| head`.
  if (error.code === "EPIPE") exit(0);
  warn(`standard output: cannot be written (${error.code})`);
  exit(1);
}

function onFatalSignal(handler: (exitCode: number) => void): void {
  for (const [signal, number] of Object.entries(FATAL_SIGNALS))
    process.on(signal, () => handler(128 + number));
}

/** Runs an app full screen on a terminal, or else as a script from standard input. Resolves to the exit code. */
export function runApp(open: Opener, json: boolean): Promise<number> {
  return inputIsTerminal() ? runOnTerminal(open, json) : runScript(open, json);
}

async function runScript(open: Opener, json: boolean): Promise<number> {
  const frontend = new ScriptFrontend(warn);
  const app = await open(frontend);
  const signalled = new Promise<number>((resolve) =>
    onFatalSignal((code) => {
      frontend.interrupt(app);
      resolve(code);
    }),
  );
  const played = playScript(frontend, app, standardInput(), { json, print });
  return Promise.race([signalled, played.then(() => (frontend.ending === "interrupted" ? INTERRUPTED : 0))]);
}

async function runOnTerminal(open: Opener, json: boolean): Promise<number> {
  if (json) throw new Refusal("--json needs a script on standard input, and this is a keyboard");
  if (!outputIsTerminal())
    throw new Refusal("standard output is not a terminal; pipe a script in to play without one");
  if (process.env.TERM === "dumb") throw new Refusal("TERM=dumb cannot show a full-screen game");

  const { stdin, stdout } = process;
  const size = (): Size => ({ columns: stdout.columns, rows: stdout.rows });
  let exitCode = 0;
  let close = (): void => undefined;
  const closed = new Promise<void>((resolve) => (close = resolve));

  const terminal = new Terminal({
    clock: systemClock,
    size: size(),
    abilities: abilitiesOf(process.env),
    write: (text) => void stdout.write(text),
    setRaw: (raw) => void stdin.setRawMode(raw),
    interrupt: () => abort(INTERRUPTED),
    suspend,
    close,
  });

  function abort(code: number): void {
    exitCode ||= code;
    terminal.abort();
  }

  function suspend(): void {
    terminal.leave();
    process.removeListener("SIGTSTP", suspend);
    // The whole group stops, or a parent such as `npm start` would keep the shell waiting.
    process.kill(0, "SIGTSTP");
    process.on("SIGTSTP", suspend);
    resume();
  }

  function resume(): void {
    terminal.resize(size());
    terminal.enter();
  }

  const app = await open(terminal.frontend);
  const hangUp = (): void => abort(128 + FATAL_SIGNALS.SIGHUP);
  onFatalSignal(abort);
  process.on("SIGTSTP", suspend).on("SIGCONT", resume);
  process.on("uncaughtExceptionMonitor", () => abort(1));
  stdin.on("data", (bytes: Buffer) => terminal.feed(bytes));
  stdin.on("end", hangUp).on("error", hangUp);
  stdout.on("resize", () => terminal.resize(size())).on("error", hangUp);
  terminal.run(app);
  // A frame's garbage is small and short-lived, and V8 would grow the space for it to 32 MB.
  setFlagsFromString("--semi-space-growth-factor=1");

  await closed;
  stdin.pause();
  if (process.getActiveResourcesInfo().includes("TCPSocketWrap")) {
    await new Promise((resolve) => setTimeout(resolve, GUEST_GRACE_MS));
  }
  return exitCode;
}
