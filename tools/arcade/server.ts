// An arcade in a process of its own, on loopback.
import { execFile, spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import { callServer, type Status } from "../../src/arcade/control";

interface ServerOptions {
  /** What runs `carnival`, and what is put before that for the server alone. */
  program: readonly string[];
  wrapper?: readonly string[];
  folder: string;
  flags?: readonly string[];
}

export class ArcadeServer {
  /** What it printed before its log, and then the log. */
  readonly greeting: string[] = [];
  readonly events: Record<string, unknown>[] = [];
  readonly exited: Promise<number | null>;
  port = 0;
  private readonly child: ChildProcess;

  private constructor(private readonly options: ServerOptions) {
    const { program, wrapper = [], folder, flags = [] } = options;
    const [command = "", ...args] = [
      ...wrapper,
      ...program,
      "serve",
      "--port",
      "0",
      "--data",
      folder,
      ...flags,
    ];
    this.child = spawn(command, args, { stdio: ["ignore", "pipe", "inherit"] });
    this.exited = once(this.child, "close").then(([code]) => code as number | null);
  }

  static async start(options: ServerOptions): Promise<ArcadeServer> {
    const server = new ArcadeServer(options);
    await new Promise<void>((resolve, reject) => {
      void server.exited.then(() => reject(new Error("The server did not start.")));
      createInterface(server.child.stdout as NodeJS.ReadableStream).on("line", (line) => {
        if (!line.startsWith("{")) return void server.greeting.push(line);
        server.events.push(JSON.parse(line));
        server.port ||= Number(server.events[0]?.port);
        resolve();
      });
    });
    return server;
  }

  async admin(...args: string[]): Promise<string> {
    const [command = "", ...rest] = this.options.program;
    return (
      await promisify(execFile)(command, [...rest, "admin", ...args, "--data", this.options.folder], {
        maxBuffer: Infinity,
      })
    ).stdout;
  }

  async status(): Promise<Status> {
    const status = await callServer(this.options.folder);
    if (!status) throw new Error("The server has gone.");
    return status;
  }

  stop(signal: NodeJS.Signals = "SIGTERM"): Promise<number | null> {
    this.child.kill(signal);
    return this.exited;
  }
}
