// A program under measurement in a pseudo-terminal. What it uses is read from /proc, so this needs Linux.
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { sum } from "../../src/engine/numbers";
import type { Graphics } from "../../src/graphics/look";
import { STAGING } from "../package";
import type { Pose } from "../terminals/poses";
import { PtySession, type PtyOptions } from "../terminals/pty";

export const CARNIVAL = [process.execPath, join(STAGING, "bin", "carnival.js")];
export const CHECKOUT = [process.execPath, join(__dirname, "..", "..", "bin", "carnival.js")];

const SCRATCH = mkdtempSync(join(tmpdir(), "carnival-bench-"));
process.on("exit", () => rmSync(SCRATCH, { recursive: true, force: true }));

export const scratchFolder = (): string => mkdtempSync(join(SCRATCH, "run-"));

export interface Usage {
  cpuPercent: number;
  kilobytesPerSecond: number;
  megabytes: number;
}

/** A terminal that has each look. */
const POSE_FOR: Record<Graphics, Pose | undefined> = {
  blocks: undefined,
  fine: "kitty",
  kitty: "kitty",
  sixel: "foot",
};

/** Of all its threads, and its children's. */
function cpuNanoseconds(pid: number): number {
  const tasks = `/proc/${pid}/task`;
  return sum(
    readdirSync(tasks).flatMap((task) => {
      const read = (file: string): string => readFileSync(join(tasks, task, file), "utf8");
      const children = read("children").split(" ").filter(Boolean).map(Number);
      return [parseInt(read("schedstat")), ...children.map(cpuNanoseconds)];
    }),
  );
}

export class Subject extends PtySession {
  constructor(
    command: readonly string[],
    options: PtyOptions = {},
    readonly folder = scratchFolder(),
  ) {
    super(command, { ...options, cwd: folder, env: { HOME: folder } });
  }

  /** Waits for some text, and answers it. */
  async at(text: string, keys: string): Promise<this> {
    await this.until(text);
    this.send(keys);
    return this;
  }

  async usageOver(seconds: number): Promise<Usage> {
    const [cpu, start] = [cpuNanoseconds(this.pty.pid), performance.now()];
    let bytes = 0;
    const counting = this.pty.onData((text) => (bytes += Buffer.byteLength(text)));
    await sleep(seconds * 1000);
    counting.dispose();
    const elapsed = performance.now() - start;
    const resident = /VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${this.pty.pid}/status`, "utf8"))?.[1];
    return {
      cpuPercent: (cpuNanoseconds(this.pty.pid) - cpu) / elapsed / 1e4,
      kilobytesPerSecond: bytes / elapsed,
      megabytes: Number(resident) / 1024,
    };
  }
}

export interface Conditions {
  look?: Graphics;
  columns?: number;
  rows?: number;
  /** What to run, if not the release as it is. */
  program?: readonly string[];
  home?: string;
}

export function carnival(
  args: string,
  { look = "blocks", program = CARNIVAL, home, ...size }: Conditions = {},
): Subject {
  const command = [...program, ...args.split(" ").filter(Boolean), "--graphics", look];
  return new Subject(command, { ...size, pose: POSE_FOR[look] }, home);
}

export function report(figure: string, value: string): void {
  console.log(`${figure.padEnd(58)} ${value}`);
}

export function usageText({ cpuPercent, kilobytesPerSecond, megabytes }: Usage): string {
  return `${cpuPercent.toFixed(2)}% CPU, ${kilobytesPerSecond.toFixed(1)} KB/s, ${megabytes.toFixed(0)} MB`;
}

export const clickAt = (column: number, row: number): string =>
  `\x1b[<0;${column};${row}M\x1b[<0;${column};${row}m`;
