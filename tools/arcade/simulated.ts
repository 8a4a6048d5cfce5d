// An arcade in this process, with no sockets or threads, so that it can run on an instant clock.
import { setImmediate as nextTurn } from "node:timers/promises";
import { BYTES_A_SECOND } from "../../src/arcade/arcade-connection";
import { Database } from "../../src/arcade/database/database";
import { type Ask, type QueryName, runQuery } from "../../src/arcade/database/queries";
import { JoinerLine } from "../../src/arcade/joining/joiner-line";
import { type Limits, USUAL_LIMITS } from "../../src/arcade/limits";
import type { Log } from "../../src/arcade/log";
import { type Venue, type VenueOptions, openVenue } from "../../src/arcade/venue";
import { type Link, Visit } from "../../src/arcade/visit";
import { GAMES } from "../../src/cli/games";
import { utcToday } from "../../src/engine/calendar";
import { InstantClock } from "../../src/engine/clock";
import { type Dice, makeDice, wholeBetween } from "../../src/engine/dice";
import { type Job, runJob } from "../../src/engine/slow-work";
import type { Wire } from "../../src/engine/wire";
import { newKey } from "../../src/net/host-key";
import { LARGEST_SIZE } from "../../src/terminal/events";
import { THIS_MACHINE } from "../../src/terminal/table-server";
import { type Conditions, Path } from "../network/path";
import { SimulatedNetwork } from "../network/simulated";

const HOST_KEY = newKey();
const jobsDone = new Map<string, unknown>();

export interface ArcadeOptions extends Partial<Omit<VenueOptions, "limits" | "clock">> {
  limits?: Partial<Limits>;
  db?: Database;
  seed?: number;
}

/** Its other threads are only later turns of this one. */
export class SimulatedArcade {
  readonly db: Database;
  venue: Venue;
  readonly events: Record<string, unknown>[] = [];
  readonly jobs: string[] = [];
  /** Comes before each query, and may wait or throw. */
  beforeQuery: (name: string) => unknown = () => undefined;
  private readonly dice: Dice;
  private process = { isAlive: true, joiners: new Map<JoinerLine, Wire>() };

  constructor(
    readonly clock: InstantClock,
    private readonly options: ArcadeOptions = {},
  ) {
    this.db = options.db ?? new Database(":memory:");
    this.dice = makeDice(options.seed ?? 1);
    this.venue = this.openVenue();
  }

  get troubles(): Record<string, unknown>[] {
    return this.events.filter(({ level }) => level !== "info");
  }

  /** Lets time pass, and the answers that come meanwhile. */
  async passes(milliseconds = 0): Promise<void> {
    for (let left = milliseconds; left >= 0; left -= 250) {
      await nextTurn();
      this.clock.advance(Math.min(250, left));
    }
    await nextTurn();
  }

  /** The name stands for the key too. With none, they are a visitor. */
  async admit(name: string | undefined, link: Omit<Link, "departed">): Promise<Visit> {
    const { venue } = this;
    const account =
      (name && (await venue.ask("createAccount", `key of ${name}`, name, utcToday(this.clock)))) || null;
    const locker = account ? await venue.lockers.open(account.id) : venue.lockers.forVisitor();
    const departed = (): void => void (account && venue.lockers.release(account.id));
    return new Visit(
      venue,
      { account, locker, source: THIS_MACHINE, whyVisitor: "Make a key." },
      { ...link, departed },
    );
  }

  /** The way by which one joiner calls. `tamper` gets the arcade's end. */
  networkFor(
    name: string,
    conditions: Conditions,
    seed = 1,
    tamper = (wire: Wire): Wire => wire,
  ): SimulatedNetwork {
    return new SimulatedNetwork(new Path(this.clock, conditions, seed), (honest) => {
      const wire = tamper(honest);
      const { isAlive, joiners } = this.process;
      if (!isAlive) return wire.close();
      const joiner: JoinerLine = new JoinerLine({
        clock: this.venue.clock,
        wire: {
          ...{
            write: (text) => this.process.joiners === joiners && wire.write(text),
            close: () => wire.close(),
          },
          listen: ({ data, closed }) =>
            wire.listen({
              data: (bytes) => joiners.has(joiner) && data(bytes),
              closed: () => joiners.delete(joiner) && closed(),
            }),
        },
        allowance: { maxSize: LARGEST_SIZE, bytesPerSecond: BYTES_A_SECOND.text },
        isBackedUp: () => false,
        resized: (size) => joiner.resize(size),
        greeted: (word) =>
          void this.admit(name, { show: joiner.show.bind(joiner), pulse: joiner, joiner, word }),
      });
      joiners.set(joiner, wire);
    });
  }

  /** As by SIGTERM, or by kill -9, after which nothing of it runs. It is down for so long. */
  async restart(how: "closed" | "killed", downMs = 2000): Promise<void> {
    const { venue, process } = this;
    if (how === "closed") {
      const keeping = venue.hall.close();
      for (const joiner of process.joiners.keys()) joiner.noteClosing();
      for (const visit of venue.present) visit.sendAway("The arcade is closing.");
      await keeping;
      await venue.lockers.close();
    }
    process.isAlive = false;
    for (const wire of process.joiners.values()) wire.close();
    process.joiners.clear();
    await this.passes(downMs);
    this.process = { isAlive: true, joiners: new Map() };
    this.venue = this.openVenue();
    await this.venue.hall.restore();
  }

  private openVenue(): Venue {
    const { clock, db, process, options } = this;
    const at = (level: string) => (event: object) => void this.events.push({ level, ...event });
    const ask = async (name: QueryName, ...args: unknown[]): Promise<unknown> => {
      await this.beforeQuery(name);
      return process.isAlive ? runQuery(db, name, args) : new Promise(() => undefined);
    };
    return openVenue({
      ...{ games: GAMES, invite: null, allowsPixels: false, hostKey: HOST_KEY },
      clock: {
        now: () => clock.now(),
        date: () => clock.date(),
        after: (milliseconds, callback) => clock.after(milliseconds, () => process.isAlive && callback()),
      },
      log: { info: at("info"), warn: at("warn"), error: at("error") } as Log,
      randomBelow: (limit) => wholeBetween(this.dice, 0, limit - 1),
      ask: ask as Ask,
      work: async (job) => this.work(job),
      ...options,
      limits: { ...USUAL_LIMITS, ...options.limits },
    });
  }

  /** Copied there and back, as between threads. */
  private work(job: Job): unknown {
    const key = JSON.stringify(job);
    this.jobs.push(job.name);
    if (!jobsDone.has(key)) jobsDone.set(key, runJob(structuredClone(job)));
    return structuredClone(jobsDone.get(key));
  }
}
