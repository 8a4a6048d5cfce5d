// The terminal that the program was started in: its signals, its job control, and its going away.
import { constants } from "node:os";
import type { Writable } from "node:stream";
import type { Clock } from "../engine/clock";
import type { App, Frontend } from "./app";
import type { Size } from "./events";
import { abilitiesOf, keyProtocolsOf, terminalNameIn, type Platform } from "./platform";
import { Terminal } from "./terminal";

/** The time that guests get to hear the last of a host who stops, and of one who ends. */
const GUEST_GRACE_MS = { stop: 150, end: 1000, poll: 25 };

/** All that would end the program, and that it can safely outlive. SIGBREAK is Windows' Ctrl+Break. */
const FATAL_SIGNALS = [
  "SIGHUP",
  "SIGINT",
  "SIGQUIT",
  "SIGTERM",
  "SIGBREAK",
  "SIGALRM",
  "SIGVTALRM",
  "SIGXCPU",
  "SIGUSR2",
  "SIGPWR",
] as const;
type FatalSignal = (typeof FATAL_SIGNALS)[number];

const NUMBERS = { SIGBREAK: 21, SIGQUIT: 3, ...(constants.signals as object) } as Record<FatalSignal, number>;

export const exitCodeFor = (signal: FatalSignal): number => 128 + NUMBERS[signal];

/** A system never sends one that it does not have. */
export function onFatalSignal(
  system: Pick<NodeJS.EventEmitter, "on">,
  handler: (exitCode: number) => void,
): void {
  for (const signal of FATAL_SIGNALS) system.on(signal, () => handler(exitCodeFor(signal)));
}

/** The parts of `process` that are used. */
type System = Pick<
  NodeJS.Process,
  "stdin" | "stdout" | "on" | "removeListener" | "kill" | "getActiveResourcesInfo"
>;

export type Opener = (frontend: Frontend) => Promise<App>;

/** Resolves to the exit code, once the terminal is as it was. */
export async function runOnTerminal(
  system: System,
  platform: Platform,
  clock: Clock,
  open: Opener,
  output: Writable = system.stdout,
): Promise<number> {
  const { stdin, stdout } = system;
  const size = (): Size => ({ columns: stdout.columns, rows: stdout.rows });
  const sleep = (milliseconds: number): Promise<void> =>
    new Promise((resolve) => clock.after(milliseconds, resolve));
  const hasGuests = (): boolean => system.getActiveResourcesInfo().includes("TCPSocketWrap");
  const hasJobControl = platform.os !== "win32";
  let exitCode = 0;
  let hasMissedFrame = false;
  let close = (): void => undefined;
  const closed = new Promise<void>((resolve) => (close = resolve));

  const terminal = new Terminal({
    clock,
    size: size(),
    abilities: abilitiesOf(platform.env, platform.os),
    name: terminalNameIn(platform.env),
    isLocal: true,
    keyProtocols: keyProtocolsOf(platform),
    write: (text) => void output.write(text, catchUp),
    congested: () => (hasMissedFrame = output.writableLength > 0),
    setRaw: (raw) => void stdin.setRawMode(raw),
    interrupt: () => abort(exitCodeFor("SIGINT")),
    suspend: hasJobControl ? suspend : undefined,
    close,
  });

  function catchUp(): void {
    if (hasMissedFrame) terminal.draw();
  }

  function abort(code: number): void {
    exitCode ||= code;
    terminal.abort();
  }

  function hangUp(): void {
    exitCode ||= exitCodeFor("SIGHUP");
    terminal.abandon();
  }

  function suspend(): void {
    terminal.suspend(() => (hasGuests() ? clock.after(GUEST_GRACE_MS.stop, stop) : stop()));
  }

  function stop(): void {
    system.removeListener("SIGTSTP", suspend);
    // The whole group stops, or a parent such as `npm start` would keep the shell waiting.
    system.kill(0, "SIGTSTP");
    system.on("SIGTSTP", suspend);
    // Where there is no shell to hand over to, the signal is ignored and no SIGCONT follows.
    terminal.resume(size());
  }

  const app = await open(terminal.frontend);
  onFatalSignal(system, abort);
  if (hasJobControl) system.on("SIGTSTP", suspend).on("SIGCONT", () => terminal.resume(size()));
  system.on("uncaughtExceptionMonitor", () => terminal.abandon());
  stdin.on("data", (bytes: Buffer) => terminal.feed(bytes));
  stdin.on("end", hangUp).on("error", hangUp);
  stdout.on("resize", () => terminal.resize(size()));
  output.on("error", hangUp);
  terminal.run(app);

  await closed;
  stdin.pause();
  for (let waited = 0; waited < GUEST_GRACE_MS.end && hasGuests(); waited += GUEST_GRACE_MS.poll)
    await sleep(GUEST_GRACE_MS.poll);
  return exitCode;
}
