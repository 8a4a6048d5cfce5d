import * as v from "valibot";
import type { Cancel, Clock } from "../../engine/clock";
import { RoundTrips } from "../../engine/round-trips";
import { TokenBucket } from "../../engine/token-bucket";
import type { Wire } from "../../engine/wire";
import { whole, type Schema } from "../../storage/disk/schema";
import { demand, Fault, lineOf } from "./messages";

const PING_EVERY_MS = 500;
/** Longer than the gap between pings, and soon enough to pause a match within a second. */
const SILENCE_MS = 750;
/** A seat's reason for being away, while nothing is heard from it. */
export const OUT_OF_TOUCH = "out of touch";
const NEWLINE = 0x0a;

const pings = v.object({ type: v.picklist(["ping", "pong"]), time: whole(0) });

export interface Limits {
  bytesALine: number;
  linesASecond: number;
  /** Enough for all that piles up in a stall. */
  burst: number;
}

interface LinkListener<Heard> {
  /** May throw a `Fault`. */
  heard(message: Heard): void;
  /** The ping or the silence has. */
  changed(): void;
  /** The other end has broken the protocol or a limit. Nothing more will be heard. */
  faulted(): void;
  closed(): void;
}

/** Checked messages over a wire, with its round trip, and whether it has gone quiet. */
export class Link<Heard, Said extends { type: string }> {
  isSilent = false;
  lastHeard = 0;
  isOpen = true;
  private unfinished: Buffer = Buffer.alloc(0);
  private readonly trips = new RoundTrips();
  private readonly allowance: TokenBucket;
  private cancelPing: Cancel | null = null;
  private cancelSilence: Cancel | null = null;

  constructor(
    private readonly wire: Wire,
    private readonly clock: Clock,
    private readonly schema: Schema<Heard>,
    private readonly limits: Limits,
    private readonly listener: LinkListener<Heard>,
  ) {
    this.allowance = new TokenBucket(clock, limits.linesASecond, limits.burst);
    wire.listen({ data: (bytes) => this.read(bytes), closed: () => this.lose() });
    this.sendPing();
    this.awaitMore();
  }

  get ping(): number | null {
    return this.trips.ping;
  }

  send(message: Said | v.InferOutput<typeof pings>): void {
    if (this.isOpen) this.wire.write(lineOf(message));
  }

  close(): void {
    if (!this.isOpen) return;
    this.isOpen = false;
    this.cancelPing?.();
    this.cancelSilence?.();
    this.wire.close();
  }

  private lose(): void {
    if (!this.isOpen) return;
    this.close();
    this.listener.closed();
  }

  private read(bytes: Buffer): void {
    if (!this.isOpen) return;
    try {
      let rest = Buffer.concat([this.unfinished, bytes]);
      for (let end = rest.indexOf(NEWLINE); end >= 0 && this.isOpen; end = rest.indexOf(NEWLINE)) {
        demand(end <= this.limits.bytesALine && !this.allowance.exhausted);
        this.allowance.spend(1);
        this.take(parse(rest.toString("utf8", 0, end)));
        rest = rest.subarray(end + 1);
        this.awaitMore();
      }
      demand(!this.isOpen || rest.length <= this.limits.bytesALine);
      this.unfinished = rest;
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      this.listener.faulted();
      this.close();
    }
  }

  private take(message: unknown): void {
    const ping = v.safeParse(pings, message);
    if (!ping.success) {
      const checked = v.safeParse(this.schema, message, { abortEarly: true });
      demand(checked.success);
      this.listener.heard(checked.output);
    } else if (ping.output.type === "ping") this.send({ ...ping.output, type: "pong" });
    else this.notePing(Math.round(this.clock.now()) - ping.output.time);
  }

  private notePing(roundTrip: number): void {
    this.trips.note(roundTrip);
    this.listener.changed();
  }

  private sendPing(): void {
    this.send({ type: "ping", time: Math.round(this.clock.now()) });
    this.cancelPing = this.clock.after(PING_EVERY_MS, () => this.sendPing());
  }

  private awaitMore(): void {
    if (!this.isOpen) return;
    this.lastHeard = this.clock.now();
    this.cancelSilence?.();
    this.cancelSilence = this.clock.after(SILENCE_MS, () => this.setSilent(true));
    if (this.isSilent) this.setSilent(false);
  }

  private setSilent(isSilent: boolean): void {
    this.isSilent = isSilent;
    this.listener.changed();
  }
}

function parse(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    throw new Fault();
  }
}
