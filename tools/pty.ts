// A command in a pseudo-terminal, read through a terminal emulator. The tests and the benchmark both use it.
import { spawn, type IDisposable, type IPty } from "@lydell/node-pty";
import { Unicode11Addon } from "@xterm/addon-unicode11";
import { Terminal } from "@xterm/headless";

const POLL_MS = 10;
/** Only so that something that will never happen fails with the screen in its message. */
const PATIENCE_MS = 60_000;

export class Emulator {
  readonly terminal: Terminal;
  output = "";

  constructor(columns = 80, rows = 24) {
    this.terminal = new Terminal({ cols: columns, rows, allowProposedApi: true });
    this.terminal.loadAddon(new Unicode11Addon());
    this.terminal.unicode.activeVersion = "11";
  }

  show(text: string): Promise<void> {
    this.output += text;
    return new Promise((resolve) => this.terminal.write(text, resolve));
  }

  get lines(): string[] {
    const { active } = this.terminal.buffer;
    return Array.from(
      { length: this.terminal.rows },
      (_, row) => active.getLine(active.baseY + row)?.translateToString(true) ?? "",
    );
  }

  get text(): string {
    return this.lines.join("\n");
  }

  /** Waits for text on the screen, or for any condition. */
  async until(wanted: string | RegExp | (() => boolean)): Promise<void> {
    const isMet = (): boolean =>
      typeof wanted === "function"
        ? wanted()
        : typeof wanted === "string"
          ? this.text.includes(wanted)
          : wanted.test(this.text);
    for (const deadline = Date.now() + PATIENCE_MS; !isMet(); await sleep(POLL_MS)) {
      if (Date.now() > deadline) throw new Error(`Gave up waiting for ${String(wanted)} on:\n${this.text}`);
    }
  }
}

export interface PtyOptions {
  env?: Record<string, string>;
  cwd?: string;
  columns?: number;
  rows?: number;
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
    this.terminal.onData((answer) => this.running && this.send(answer));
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

export const sleep = (milliseconds: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, milliseconds));
