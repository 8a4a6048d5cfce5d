import type { Socket } from "node:net";
import type { ServerChannel } from "ssh2";
import type { Cancel, Clock } from "../../engine/clock";
import type { Size } from "../events";
import { STANDARD_SIZE, type Abilities, type OpenShow, type Show } from "../show";
import { Terminal } from "../terminal";
import { Allowance } from "./allowance";

const MAX_SIZE: Size = { columns: 250, rows: 80 };
/** For each 80x24 of window. With SSH's own overhead this stays under 20 KB a second. */
const OUTPUT = { bytesPerSecond: 16_000, burst: 8_000, packetOverhead: 48 };
/** A mouse in motion sends about a hundred. */
const INPUT = { eventsPerSecond: 150, burst: 300 };
const RETRY_MS = 20;

export interface Arrival {
  clock: Clock;
  socket: Socket;
  channel: ServerChannel;
  size: Size;
  abilities: Abilities;
  /** Called once, when the guest's terminal has been restored or is gone. */
  departed(): void;
}

/** One guest's terminal. Frames that the guest cannot take are never made, so nothing piles up for them. */
export class Visit {
  private readonly terminal: Terminal;
  private readonly output: Allowance;
  private size: Size;
  private cancelRetry: Cancel | null = null;

  constructor(
    private readonly arrival: Arrival,
    open: OpenShow,
  ) {
    const { clock, channel, abilities } = arrival;
    this.size = bounded(arrival.size);
    this.output = new Allowance(clock, OUTPUT.bytesPerSecond, OUTPUT.burst);
    this.terminal = new Terminal({
      clock,
      size: this.size,
      abilities,
      write: (text) => this.write(text),
      congested: () => this.congested(),
      interrupt: () => this.end(),
      close: () => this.close(),
    });
    channel.on("data", (bytes: Buffer) => this.terminal.feed(bytes));
    for (const event of ["end", "close", "error"]) channel.on(event, () => this.end());
    this.terminal.run(
      rationed(open(this.terminal.host), new Allowance(clock, INPUT.eventsPerSecond, INPUT.burst)),
    );
  }

  resize(size: Size): void {
    this.size = bounded(size);
    this.terminal.resize(this.size);
  }

  end(...farewell: string[]): void {
    this.terminal.abort(farewell);
  }

  private write(text: string): void {
    const windows = (this.size.columns * this.size.rows) / (STANDARD_SIZE.columns * STANDARD_SIZE.rows);
    this.output.spend((Buffer.byteLength(text) + OUTPUT.packetOverhead) / Math.max(1, windows));
    if (this.arrival.channel.writable) this.arrival.channel.write(text);
  }

  private congested(): boolean {
    const { clock, socket, channel } = this.arrival;
    if (socket.writableLength === 0 && channel.writableLength === 0 && !this.output.exhausted) return false;
    this.cancelRetry ??= clock.after(RETRY_MS, () => {
      this.cancelRetry = null;
      this.terminal.draw();
    });
    return true;
  }

  private close(): void {
    const { channel } = this.arrival;
    this.cancelRetry?.();
    channel.exit(0);
    channel.end();
    this.arrival.departed();
  }
}

function bounded({ columns, rows }: Size): Size {
  return { columns: Math.min(columns, MAX_SIZE.columns), rows: Math.min(rows, MAX_SIZE.rows) };
}

/** Drops keys and clicks that come faster than a person makes them. A release always counts. */
function rationed(show: Show, allowance: Allowance): Show {
  const handle = show.handle.bind(show);
  show.handle = (event) => {
    if (event.type === "pointer" || (event.type === "key" && event.action !== "release")) {
      if (allowance.exhausted) return;
      allowance.spend(1);
    }
    handle(event);
  };
  return show;
}
