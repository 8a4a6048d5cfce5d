import type { Socket } from "node:net";
import type { Cancel, Clock } from "../engine/clock";
import { TokenBucket } from "../engine/token-bucket";
import type { App, OpenApp } from "../terminal/app";
import { STANDARD_SIZE, type Size } from "../terminal/events";
import type { AllowedLooks } from "../terminal/inquiry";
import { Terminal } from "../terminal/terminal";
import type { Shell } from "./connection";

/** What a guest's link is taken to bear. */
export interface Allowance {
  maxSize: Size;
  /** For each 80x24 of window. */
  bytesPerSecond: number;
  looks?: AllowedLooks;
}

/** With SSH's own overhead this stays under 20 KB a second. */
const AT_A_TABLE: Allowance = { maxSize: { columns: 250, rows: 80 }, bytesPerSecond: 16_000 };
const OUTPUT = { burstSeconds: 0.5, packetOverhead: 48 };
/** A mouse in motion sends about a hundred. */
const INPUT = { eventsPerSecond: 150, burst: 300 };
const RETRY_MS = 20;

/** Stands between one guest and a thread that many share. */
export interface Supervisor {
  run(action: () => void): void;
  /** Has as many of the guest's bytes decoded as it sees fit. */
  read(bytes: Buffer, decode: (bytes: Buffer) => void): void;
  /** Asked at each key or click. */
  takesInput(): boolean;
  queueFrame(draw: () => void): void;
}

export interface SshGuestChannel extends Shell {
  clock: Clock;
  socket: Socket;
  allowance?: Allowance;
  supervisor?: Supervisor;
  /** Called once, when the guest's terminal has been restored or is gone. */
  departed(): void;
}

/** One guest's terminal. Frames that the guest cannot take are never made, so nothing piles up for them. */
export class SshGuestTerminal {
  private readonly terminal: Terminal;
  private readonly output: TokenBucket;
  private size: Size;
  private cancelRetry: Cancel | null = null;

  constructor(
    private readonly guest: SshGuestChannel,
    open: OpenApp,
  ) {
    const { clock, channel, abilities, supervisor, allowance = AT_A_TABLE } = guest;
    const run = (action: () => void): void => (supervisor ? supervisor.run(action) : action());
    this.size = this.bounded(guest.size);
    this.output = new TokenBucket(
      clock,
      allowance.bytesPerSecond,
      allowance.bytesPerSecond * OUTPUT.burstSeconds,
    );
    this.terminal = new Terminal({
      clock,
      size: this.size,
      abilities,
      name: "",
      isLocal: false,
      looks: allowance.looks,
      queueFrame: supervisor && ((draw) => supervisor.queueFrame(draw)),
      // If the link died, nobody would turn releases off, and they would garble all typing, even ssh's own ~.
      keyProtocols: [],
      write: (text) => this.write(text),
      congested: () => this.congested(),
      interrupt: () => this.end(),
      close: () => this.close(),
    });
    const decode = (bytes: Buffer): void => this.terminal.feed(bytes);
    channel.on("data", (bytes: Buffer) => (supervisor ? supervisor.read(bytes, decode) : decode(bytes)));
    for (const event of ["end", "close", "error"]) channel.on(event, () => run(() => this.lose()));
    this.terminal.run(
      rationed(
        open(this.terminal.frontend),
        new TokenBucket(clock, INPUT.eventsPerSecond, INPUT.burst),
        supervisor,
      ),
    );
  }

  resize(size: Size): void {
    this.size = this.bounded(size);
    this.terminal.resize(this.size);
  }

  end(...farewell: string[]): void {
    this.terminal.abort(farewell);
  }

  /** The guest has gone. */
  lose(): void {
    this.terminal.abandon();
  }

  private write(text: string): void {
    const windows = (this.size.columns * this.size.rows) / (STANDARD_SIZE.columns * STANDARD_SIZE.rows);
    this.output.spend((Buffer.byteLength(text) + OUTPUT.packetOverhead) / Math.max(1, windows));
    if (this.guest.channel.writable) this.guest.channel.write(text);
  }

  private congested(): boolean {
    const { clock, socket, channel } = this.guest;
    if (socket.writableLength === 0 && channel.writableLength === 0 && !this.output.exhausted) return false;
    this.cancelRetry ??= clock.after(RETRY_MS, () => {
      this.cancelRetry = null;
      this.terminal.frontend.changed();
    });
    return true;
  }

  private close(): void {
    const { channel } = this.guest;
    this.cancelRetry?.();
    channel.exit(0);
    channel.end();
    this.guest.departed();
  }

  private bounded({ columns, rows }: Size): Size {
    const { maxSize } = this.guest.allowance ?? AT_A_TABLE;
    return { columns: Math.min(columns, maxSize.columns), rows: Math.min(rows, maxSize.rows) };
  }
}

/** Drops keys and clicks that come faster than a person makes them. A release always counts. */
function rationed(app: App, bucket: TokenBucket, supervisor?: Supervisor): App {
  const handle = app.handle.bind(app);
  app.handle = (event) => {
    if (
      event.type === "pointer" ||
      event.type === "paste" ||
      (event.type === "key" && event.action !== "release")
    ) {
      if (bucket.exhausted || supervisor?.takesInput() === false) return;
      bucket.spend(1);
    }
    handle(event);
  };
  return app;
}
