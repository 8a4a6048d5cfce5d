import { once } from "node:events";
import { createServer, type AddressInfo, type Socket } from "node:net";
import { daysAfter, utcToday } from "../engine/calendar";
import type { Cancel } from "../engine/clock";
import { describeAddress } from "../net/address";
import type { Address } from "../net/arcade-address";
import { listen } from "../net/listen";
import { MEGABYTE } from "../storage/disk/files";
import { memoryInUse } from "../terminal/process";
import { ArcadeConnection } from "./arcade-connection";
import type { Status } from "./control";
import { refresh, type Venue } from "./venue";

const CLOSING = "The arcade is closing for a while. Every account's games are saved.";
/** For the terminals to be given back. */
const CLOSING_MS = 3000;

/** The server: its socket, and its day. */
export class Arcade {
  private readonly server = createServer((socket) => void this.receive(socket));
  private readonly connections = new Set<ArcadeConnection>();
  private readonly began: number;
  private cancelMidnight: Cancel | null = null;

  constructor(private readonly venue: Venue) {
    this.began = venue.clock.now();
  }

  /** Rejects with a refusal. */
  async open(address: string, port: number, publicAddress?: Address): Promise<AddressInfo> {
    const { venue } = this;
    await refresh(venue);
    await venue.hall.restore();
    const bound = await listen(this.server, address, port);
    venue.publicAddress = publicAddress ?? {
      address: describeAddress(bound.address).destination,
      port: bound.port,
    };
    this.beginDay();
    return bound;
  }

  async status(): Promise<Status> {
    await refresh(this.venue);
    const { present, ask, lateness, gate, lockers, clock, hall } = this.venue;
    const matches = [...hall.tables].filter(({ bout }) => bout).length;
    return {
      online: present.size,
      players: await ask("countAccounts"),
      tables: [...present].filter(({ playsAlone }) => playsAlone).length + matches,
      matches,
      tickLateness: lateness.report(),
      memoryMb: Math.round(memoryInUse() / MEGABYTE),
      uptimeSeconds: Math.round((clock.now() - this.began) / 1000),
      dropped: gate.dropped,
      problem: lockers.problem,
    };
  }

  /** Tells everyone, and saves every game. Resolves to the number of accounts and bouts that could not be stored. */
  async close(): Promise<number> {
    const { clock, lockers, hall } = this.venue;
    const closed = once(this.server.close(), "close");
    this.cancelMidnight?.();
    const keeping = hall.close();
    for (const connection of this.connections) connection.close(CLOSING);
    const unkept = await keeping;
    await lockers.flush();
    await new Promise(
      (resolve) => void closed.then(clock.after(CLOSING_MS, () => resolve(null))).then(resolve),
    );
    return unkept + (await lockers.close());
  }

  private async receive(socket: Socket): Promise<void> {
    socket.on("error", () => socket.destroy());
    const pass = await this.venue.gate.admit(socket.remoteAddress ?? "");
    if (!pass || socket.destroyed || !this.server.listening) {
      pass?.giveBack();
      return void socket.destroy();
    }
    const connection = new ArcadeConnection(socket, this.venue, pass);
    this.connections.add(connection);
    socket.on("close", () => this.connections.delete(connection));
  }

  private beginDay(): void {
    const { clock, games, ask, log } = this.venue;
    const today = utcToday(clock);
    for (const game of games) game.warmUp?.(today);
    ask("removeLapsed", today).catch((error: Error) =>
      log.error({ event: "cannot store", problem: error.message }),
    );
    this.cancelMidnight = clock.after(Date.parse(daysAfter(today, 1)) - clock.date().getTime(), () =>
      this.beginDay(),
    );
  }
}
