// The one module that touches this process's standard streams, signals and exit.
import { once } from "node:events";
import { closeSync, fstatSync } from "node:fs";
import type { Writable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { isatty } from "node:tty";
import { setFlagsFromString } from "node:v8";
import { Refusal } from "../engine/refusal";
import type { Speaker } from "../sound/cue";
import type { ByteSource } from "./lines";
import { exitCodeFor, onFatalSignal, runOnTerminal, type Opener } from "./local-terminal";
import { PatientOutput } from "./patient-output";
import type { Platform } from "./platform";
import type { SchemaOf } from "./script/checks";
import { ScriptFrontend } from "./script/frontend";
import { playScript } from "./script/play";
import { scriptClock, systemClock } from "./system-clock";

/** How long the last words wait for a reader that has stalled, once the program has been told to end. */
const STALLED_EXIT_MS = 1000;
const STANDARD_STREAMS = [0, 1, 2];
const WITHOUT_A_SCREEN = "carnival darts plays at a text prompt";

/** What stands in for the standard streams, once a game has the terminal. */
const streams: { out?: Writable; errors?: Writable } = {};

export const platform: Platform = {
  os: process.platform,
  nodeVersion: process.versions.node,
  env: process.env,
};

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
  const { out = process.stdout } = streams;
  if (!out.listeners("error").includes(onOutputError)) out.on("error", onOutputError);
  return new Promise((resolve) => out.write(text, () => resolve()));
}

export const print = (line: string): Promise<void> => write(`${line}\n`);

export function writeError(text: string): void {
  const { errors = process.stderr } = streams;
  if (!errors.listeners("error").includes(ignore)) errors.on("error", ignore);
  errors.write(text);
}

export const warn = (message: string): void => writeError(`carnival: ${message}\n`);

/** Node lets a write past the file size limit just fail, but the libraries that write and lock make it fatal. */
export function outliveFileSizeLimit(): void {
  process.on("SIGXFSZ", ignore);
}

/** Node aborts at exit if it cannot restore a terminal that has gone, unless its descriptor is closed. */
export function guardAgainstLostTerminal(): void {
  const terminals = STANDARD_STREAMS.filter(isatty);
  process.on("exit", () => terminals.forEach((descriptor) => isatty(descriptor) || closeSync(descriptor)));
}

/** Standard input may still be open, so the process has to be told to end. It first lets its output be read. */
export async function end(code: number): Promise<never> {
  const wasSignalled = code > 128;
  onFatalSignal(process, () => process.exit(code));
  await Promise.race([write(""), ...(wasSignalled ? [sleep(STALLED_EXIT_MS)] : [])]);
  process.exit(code);
}

function ignore(): void {}

function onOutputError(error: NodeJS.ErrnoException): void {
  // The reader has had enough, as with `| head`.
  if (error.code === "EPIPE") process.exit(0);
  if (error.code === "EIO" && process.stdout.isTTY) process.exit(exitCodeFor("SIGHUP"));
  warn(`standard output: cannot be written (${error.code})`);
  process.exit(1);
}

interface AppOptions {
  json: boolean;
  /** For a full screen. A script makes no sound. */
  speaker?: Speaker;
  /** These two are for a script. */
  date?: Date | undefined;
  schemaOf: SchemaOf;
}

/** Runs an app full screen on a terminal, or else as a script from standard input. Resolves to the exit code. */
export function runApp(open: Opener, options: AppOptions): Promise<number> {
  return inputIsTerminal() ? runFullScreen(open, options) : runScript(open, options);
}

async function runScript(open: Opener, { json, date, schemaOf }: AppOptions): Promise<number> {
  const frontend = new ScriptFrontend(scriptClock(date), { json, warn, schemaOf });
  const app = await open(frontend);
  const signalled = new Promise<number>((resolve) =>
    onFatalSignal(process, (code) => {
      frontend.interrupt(app);
      resolve(code);
    }),
  );
  const played = playScript(frontend, app, { source: standardInput(), print, clock: systemClock });
  return Promise.race([
    signalled,
    played.then(() => (frontend.ending === "interrupted" ? exitCodeFor("SIGINT") : 0)),
  ]);
}

async function runFullScreen(open: Opener, { json, speaker }: AppOptions): Promise<number> {
  if (json) throw new Refusal("--json needs a script on standard input, and this is a keyboard");
  if (!outputIsTerminal())
    throw new Refusal(
      `standard output is not a terminal; pipe a script in to play without one. ${WITHOUT_A_SCREEN}`,
    );
  if (platform.env.TERM === "dumb")
    throw new Refusal(`TERM=dumb cannot show a full-screen game. ${WITHOUT_A_SCREEN}`);

  // A Windows console always waits.
  if (platform.os !== "win32") {
    streams.out = new PatientOutput(process.stdout);
    if (isatty(2)) streams.errors = new PatientOutput(process.stderr);
  }
  // A frame's garbage is small and short-lived, and V8 would grow the space for it to 32 MB.
  setImmediate(() => setFlagsFromString("--semi-space-growth-factor=1"));
  const withSound: Opener = (frontend) => open(Object.assign(frontend, { speaker }));
  return runOnTerminal(process, platform, systemClock, withSound, streams.out);
}

/** In bytes, of all the threads. */
export const memoryInUse = (): number => process.memoryUsage.rss();

/** For a server: what it makes is its own user's alone, and it holds no other folder open. */
export function settleIn(folder: string): void {
  process.umask(0o077);
  process.chdir(folder);
}

export function keepHeapSmall(): void {
  // With memory to spare, V8 would let a heap grow to four times what is in use before it looked for garbage.
  setFlagsFromString("--heap-growing-percent=50");
  // With many tables it takes each tick's state for long-lived, and must then stop them all to collect it.
  setFlagsFromString("--no-allocation-site-pretenuring");
}

export const nextFatalSignal = (): Promise<number> =>
  new Promise((resolve) => onFatalSignal(process, resolve));

/** For a child process, which ends as soon as its parent has gone, however that went. */
export function parentProcess<Heard, Said>(): {
  listen(hear: (message: Heard) => void): void;
  send(message: Said): void;
} {
  // An ordinary exit would wait for any thread of a library's.
  const die = (): void => void process.kill(process.pid, "SIGKILL");
  if (!process.connected) die();
  process.on("disconnect", die);
  return {
    listen: (hear) => void process.on("message", (message) => hear(message as Heard)),
    send: (message) => void process.send?.(message),
  };
}

export const onExit = (action: () => void): void => void process.on("exit", action);
