// A program under measurement in a pseudo-terminal. What it uses is read from /proc, so this needs Linux.
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { STAGING } from "../package";
import { PtySession, sleep } from "../pty";

export const CARNIVAL = [process.execPath, join(STAGING, "bin", "carnival.js")];

const SCRATCH = mkdtempSync(join(tmpdir(), "carnival-bench-"));
process.on("exit", () => rmSync(SCRATCH, { recursive: true, force: true }));

export const scratchFolder = (): string => mkdtempSync(join(SCRATCH, "run-"));

export interface Usage {
  cpuPercent: number;
  kilobytesPerSecond: number;
  megabytes: number;
}

export class Subject extends PtySession {
  constructor(
    command: readonly string[],
    columns = 80,
    rows = 24,
    readonly folder = scratchFolder(),
  ) {
    super(command, { columns, rows, cwd: folder, env: { HOME: folder } });
  }

  /** Waits for some text, and answers it. */
  async at(text: string, keys: string): Promise<this> {
    await this.until(text);
    this.send(keys);
    return this;
  }

  async usageOver(seconds: number): Promise<Usage> {
    const [cpu, start] = [this.cpuNanoseconds(), performance.now()];
    this.output = "";
    await sleep(seconds * 1000);
    const elapsed = performance.now() - start;
    const resident = /VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${this.pty.pid}/status`, "utf8"))?.[1];
    return {
      cpuPercent: (this.cpuNanoseconds() - cpu) / elapsed / 1e4,
      kilobytesPerSecond: Buffer.byteLength(this.output) / elapsed,
      megabytes: Number(resident) / 1024,
    };
  }

  private cpuNanoseconds(): number {
    const tasks = `/proc/${this.pty.pid}/task`;
    return readdirSync(tasks).reduce(
      (total, task) => total + parseInt(readFileSync(join(tasks, task, "schedstat"), "utf8")),
      0,
    );
  }
}

export const carnival = (args: string, columns?: number, rows?: number): Subject =>
  new Subject([...CARNIVAL, ...args.split(" ").filter(Boolean)], columns, rows);

export function report(figure: string, value: string): void {
  console.log(`${figure.padEnd(52)}${value}`);
}

export function usageText({ cpuPercent, kilobytesPerSecond, megabytes }: Usage): string {
  return `${cpuPercent.toFixed(2)}% CPU, ${kilobytesPerSecond.toFixed(1)} KB/s, ${megabytes.toFixed(0)} MB`;
}
