import type { Connection as Client } from "ssh2";
import type { Clock } from "../engine/clock";
import { RoundTrips } from "../engine/round-trips";

/** How far away someone is, and whether they are still there. */
export interface Pulse {
  /** A round trip, in milliseconds. Null until it has been measured. */
  readonly ping: number | null;
  /** For how long an answer has been overdue. */
  readonly quietMs: number;
  /** Asks for a sign of life, unless it is waiting for one. */
  probe(): void;
}

/** ssh2 sends OpenSSH's keepalive, but has no public way to send one now, or to hear its answer. So its version is pinned. */
interface Internals {
  _protocol: { ping(): void; _handlers: Record<string, unknown> };
}

/** By SSH's own keepalive, which every client answers, whatever its terminal does. */
export class SshPulse implements Pulse {
  private readonly trips = new RoundTrips();
  private readonly protocol: Internals["_protocol"];
  private askedAt: number | null = null;

  constructor(
    client: Client,
    private readonly clock: Clock,
    private readonly isOpen: () => boolean,
  ) {
    this.protocol = (client as Client & Internals)._protocol;
    const answered = (): void => {
      if (this.askedAt !== null) this.trips.note(clock.now() - this.askedAt);
      this.askedAt = null;
    };
    Object.assign(this.protocol._handlers, { REQUEST_SUCCESS: answered, REQUEST_FAILURE: answered });
  }

  get ping(): number | null {
    return this.trips.ping;
  }

  get quietMs(): number {
    return this.askedAt === null ? 0 : this.clock.now() - this.askedAt;
  }

  probe(): void {
    if (this.askedAt !== null || !this.isOpen()) return;
    this.askedAt = this.clock.now();
    this.protocol.ping();
  }
}
