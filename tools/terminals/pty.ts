// A command in a pseudo-terminal, read through a terminal emulator. The tests and the benchmark both use it.
import { spawn, type IDisposable, type IPty } from "@lydell/node-pty";
import { Emulator } from "./emulator";
import { answersTo, type Pose } from "./poses";

export interface PtyOptions {
  env?: Record<string, string>;
  cwd?: string;
  columns?: number;
  rows?: number;
  pose?: Pose;
}

/** Starts a command with nothing of this environment but its PATH. */
export function spawnInPty(
  [file = "", ...args]: readonly string[],
  { env, cwd, columns = 80, rows = 24 }: PtyOptions,
): IPty {
  const clean = { PATH: process.env.PATH ?? "", TERM: "xterm-256color", LANG: "C.UTF-8", ...env };
  return spawn(file, args, { name: clean.TERM, cols: columns, rows, cwd, env: clean });
}

export class PtySession extends Emulator {
  readonly pty: IPty;
  /** The exit code, as a shell would give it. */
  readonly exited: Promise<number>;
  running = true;
  private readonly reading: IDisposable;

  constructor(command: readonly string[], options: PtyOptions = {}) {
    super(options.columns, options.rows);
    this.pty = spawnInPty(command, options);
    this.reading = this.pty.onData((text) => void this.show(text));
    const { pose } = options;
    const answer = (text: string): unknown => this.running && text && this.send(text);
    if (pose) this.pty.onData((text) => answer(answersTo(text, pose)));
    else this.terminal.onData(answer);
    this.exited = new Promise((resolve) =>
      this.pty.onExit(({ exitCode, signal }) => {
        this.running = false;
        void this.show("").then(() => resolve(signal ? 128 + signal : exitCode));
      }),
    );
  }

  send(keys: string): void {
    this.pty.write(keys);
  }

  /** Stops emulating, which would take time from a measurement. */
  detach(): void {
    this.reading.dispose();
  }

  resize(columns: number, rows: number): void {
    this.terminal.resize(columns, rows);
    this.pty.resize(columns, rows);
  }

  async stop(): Promise<void> {
    if (this.running) this.pty.kill("SIGKILL");
    await this.exited;
  }
}
