import { isDeepStrictEqual } from "node:util";
import { createServer, type AddressInfo, type Socket } from "node:net";
import { once } from "node:events";
import { daysAfter, utcToday } from "../engine/calendar";
import type { Cancel } from "../engine/clock";
import { listen } from "../net/listen";
import { MEGABYTE } from "../storage/disk/files";
import { memoryInUse } from "../terminal/process";
import { ArcadeConnection } from "./arcade-connection";
import type { Status } from "./control";
import { FrameQueue } from "./frame-queue";
import { BANNED, Gate } from "./gate";
import { Lateness } from "./lateness";
import { LinkCodes } from "./link-codes";
import { Lockers } from "./lockers";
import type { Threads } from "./threads";
import type { Venue } from "./venue";
import { Workbench } from "./workshop";

const CLOSING = "The arcade is closing for a while. If you have an account, your game is saved.";
/** For the terminals to be given back. */
const CLOSING_MS = 3000;

export interface ArcadeOptions extends Pick<
  Venue,
  "clock" | "games" | "limits" | "invite" | "allowsPixels" | "hostKey" | "log"
> {
  threads: Pick<Threads, "ask" | "work">;
}

/** The server: its socket, and all that its visits share. */
export class Arcade {
  private readonly venue: Venue;
  private readonly server = createServer((socket) => void this.receive(socket));
  private readonly connections = new Set<ArcadeConnection>();
  private readonly began: number;
  private cancelMidnight: Cancel | null = null;

  constructor({ threads, ...options }: ArcadeOptions) {
    const { clock, limits, log } = options;
    const { ask, work } = threads;
    this.began = clock.now();
    this.venue = {
      ...options,
      ask,
      gate: new Gate(limits),
      frames: new FrameQueue(clock),
      lateness: new Lateness(clock),
      bench: new Workbench(work, log),
      lockers: new Lockers({ clock, ask, mostBytes: limits["account-megabytes"] * MEGABYTE }, log),
      linkCodes: new LinkCodes(clock),
      present: new Set(),
      refresh: (account) => this.refresh(account),
    };
  }

  /** Rejects with a refusal. */
  async open(address: string, port: number): Promise<AddressInfo> {
    await this.refresh();
    const bound = await listen(this.server, address, port);
    this.beginDay();
    return bound;
  }

  async status(): Promise<Status> {
    await this.refresh();
    const { present, ask, lateness, gate, lockers, clock } = this.venue;
    return {
      online: present.size,
      players: await ask("countAccounts"),
      tables: [...present].filter(({ isInPlay }) => isInPlay).length,
      tickLateness: lateness.report(),
      memoryMb: Math.round(memoryInUse() / MEGABYTE),
      uptimeSeconds: Math.round((clock.now() - this.began) / 1000),
      dropped: gate.dropped,
      problem: lockers.problem,
    };
  }

  /** Tells everyone, and saves every game. Resolves to the number of accounts whose games could not be stored. */
  async close(): Promise<number> {
    const { clock, lockers } = this.venue;
    const closed = once(this.server.close(), "close");
    this.cancelMidnight?.();
    for (const connection of this.connections) connection.sendAway(CLOSING);
    await lockers.flush();
    await new Promise(
      (resolve) => void closed.then(clock.after(CLOSING_MS, () => resolve(null))).then(resolve),
    );
    return lockers.close();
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

  private async refresh(only?: number): Promise<void> {
    const { ask, gate, present } = this.venue;
    gate.bannedSources = new Set(await ask("bannedAddresses"));
    const visits = [...present];
    const ids = visits.flatMap(({ account }) =>
      account && account.id === (only ?? account.id) ? account.id : [],
    );
    const accounts = new Map((await ask("accountsWithIds", ids)).map((account) => [account.id, account]));
    for (const visit of visits) {
      const { source, account } = visit;
      if (gate.bannedSources.has(source)) visit.sendAway(BANNED);
      else if (account && ids.includes(account.id) && !isDeepStrictEqual(account, accounts.get(account.id)))
        visit.update(accounts.get(account.id));
    }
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
