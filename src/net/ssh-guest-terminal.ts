import type { Socket } from "node:net";
import type { Clock } from "../engine/clock";
import { TokenBucket } from "../engine/token-bucket";
import type { App, OpenApp } from "../terminal/app";
import type { Size } from "../terminal/events";
import type { AllowedLooks } from "../terminal/inquiry";
import { Terminal } from "../terminal/terminal";
import type { Shell } from "./connection";
import { FramePace, isBackedUp } from "./frame-pace";

/** What a guest's link is taken to bear. */
export interface Allowance {
  maxSize: Size;
  /** For each 80x24 of window. */
  bytesPerSecond: number;
  looks?: AllowedLooks;
}

/** With SSH's own overhead this stays under 20 KB a second. */
const AT_A_TABLE: Allowance = { maxSize: { columns: 250, rows: 80 }, bytesPerSecond: 16_000 };
const BELL = "\x07";
/** A mouse in motion sends about a hundred. */
const INPUT = { eventsPerSecond: 150, burst: 300 };

/** Stands between one guest and a thread that many share. */
export interface Supervisor {
  run(action: () => void): void;
  /** Has as many of the guest's bytes decoded as it sees fit. */
  read(bytes: Buffer, decode: (bytes: Buffer) => void): void;
  /** Asked at each key or click. */
  takesInput(): boolean;
  queueFrame(draw: () => void): void;
}

interface SshGuestChannel extends Omit<Shell, "pulse"> {
  clock: Clock;
  socket: Socket;
  allowance?: Allowance;
  supervisor?: Supervisor;
  /** Called once, when the guest's terminal has been restored or is gone. */
  departed(): void;
}

/** One guest's terminal. */
export class SshGuestTerminal {
  private readonly terminal: Terminal;
  private readonly pace: FramePace;
  private size: Size;

  constructor(
    private readonly guest: SshGuestChannel,
    open: OpenApp,
  ) {
    const { clock, channel, abilities, supervisor, allowance = AT_A_TABLE } = guest;
    const run = (action: () => void): void => (supervisor ? supervisor.run(action) : action());
    this.size = this.bounded(guest.size);
    this.pace = new FramePace({
      clock,
      bytesPerSecond: allowance.bytesPerSecond,
      isBackedUp: () => isBackedUp(guest.socket, channel),
      retry: () => this.terminal.frontend.changed(),
    });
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
      congested: () => this.pace.mustSkip(),
      interrupt: () => this.end(),
      close: () => this.close(),
    });
    this.terminal.frontend.speaker = {
      kind: "bell",
      play: ({ voice }) => void (voice.rings && this.write(BELL)),
    };
    const decode = (bytes: Buffer): void => this.terminal.feed(bytes);
    channel.on("data", (bytes: Buffer) => (supervisor ? supervisor.read(bytes, decode) : decode(bytes)));
    for (const event of ["end", "close", "error"]) channel.on(event, () => run(() => this.lose()));
    this.terminal.run(rationed(open(this.terminal.frontend), clock, supervisor));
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
    this.pace.sent(text, this.size);
    if (this.guest.channel.writable) this.guest.channel.write(text);
  }

  private close(): void {
    const { channel } = this.guest;
    this.pace.close();
    channel.exit(0);
    channel.end();
    this.guest.departed();
  }

  private bounded(size: Size): Size {
    return boundedBy(this.guest.allowance ?? AT_A_TABLE, size);
  }
}

export const boundedBy = ({ maxSize }: Allowance, { columns, rows }: Size): Size => ({
  columns: Math.min(columns, maxSize.columns),
  rows: Math.min(rows, maxSize.rows),
});

/** Drops keys and clicks that come faster than a person makes them. A release always counts. */
export function rationed(app: App, clock: Clock, supervisor?: Supervisor): App {
  const bucket = new TokenBucket(clock, INPUT.eventsPerSecond, INPUT.burst);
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
