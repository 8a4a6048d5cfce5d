// An arcade in this process, on an instant clock, whose other threads are only later turns of this one.
import { setImmediate as nextTurn } from "node:timers/promises";
import { Database } from "../../src/arcade/database/database";
import { runQuery } from "../../src/arcade/database/queries";
import { type Limits, USUAL_LIMITS } from "../../src/arcade/limits";
import { openVenue, type Venue, type VenueOptions } from "../../src/arcade/venue";
import { Visit } from "../../src/arcade/visit";
import { GAMES } from "../../src/cli/games";
import { schemaOf } from "../../src/cli/state-schemas";
import { utcToday } from "../../src/engine/calendar";
import { type Job, runJob } from "../../src/engine/slow-work";
import { ScriptFrontend } from "../../src/terminal/script/frontend";
import { scriptClock } from "../../src/terminal/system-clock";
import type { Stage } from "../../src/ui/stage/stage";
import { newKey } from "../../tools/arcade/caller";
import { Person } from "./player";

/** Its daily puzzle takes three darts. */
export const MONDAY = "2026-12-28";
const HOST_KEY = newKey();
const jobsDone = new Map<string, unknown>();

export interface FairOptions extends Partial<Omit<VenueOptions, "limits">> {
  limits?: Partial<Limits>;
  db?: Database;
}

export class Fair {
  readonly clock = scriptClock(new Date(`${MONDAY}T12:00Z`));
  readonly db: Database;
  readonly venue: Venue;
  readonly events: any[] = [];
  readonly jobs: string[] = [];
  /** Comes before each query, and may wait or throw. */
  beforeQuery = (_name: string): unknown => undefined;

  constructor({ limits, db = new Database(":memory:"), ...options }: FairOptions = {}) {
    const at = (level: string) => (event: object) => void this.events.push({ level, ...event });
    this.db = db;
    this.venue = openVenue({
      ...{ clock: this.clock, games: GAMES, invite: null, allowsPixels: false, hostKey: HOST_KEY },
      log: { info: at("info"), warn: at("warn"), error: at("error") } as any,
      limits: { ...USUAL_LIMITS, ...limits },
      ask: (async (name: any, ...args: unknown[]) => {
        await this.beforeQuery(name);
        return runQuery(db, name, args);
      }) as any,
      work: async (job) => this.work(job),
      ...options,
    });
  }

  get troubles(): any[] {
    return this.events.filter(({ level }) => level !== "info");
  }

  /** A board's names and results, in order. */
  async board(id: string): Promise<string[]> {
    const { top } = await this.venue.ask("readBoard", id, 100, null);
    return top.map(({ place, name, text }) => `${place} ${name} ${text}`);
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
  async enter(name?: string): Promise<Patron> {
    const { venue } = this;
    const account = name
      ? (await venue.ask("createAccount", `key of ${name}`, name, utcToday(this.clock)))!
      : null;
    const locker = account ? await venue.lockers.open(account.id) : venue.lockers.forVisitor();
    let patron!: Patron;
    const visit = new Visit(
      venue,
      { account, locker, source: "127.0.0.1", whyVisitor: "Make a key." },
      {
        show(open, guard, gone) {
          // A script moves the arcade's clock, and the visit's timers go through its guard.
          const clock = Object.assign(Object.create(venue.clock), guard.clock, {
            advance: (milliseconds: number) => (venue.clock as any).advance(milliseconds),
          });
          const frontend = new ScriptFrontend(clock, { json: true, schemaOf });
          const stage = open(frontend) as Stage;
          const handle = stage.handle.bind(stage);
          stage.handle = (event) => guard.run(() => handle(event));
          patron = new Patron(frontend, stage);
          const end = (...farewell: string[]) => {
            patron.farewell = [...stage.rescue(), ...farewell].join("\n");
            frontend.ending = "left";
            gone();
          };
          frontend.finish = () => end();
          return { resize: (size) => stage.handle({ type: "resize", size }), end, lose: end };
        },
        departed: () => void (account && venue.lockers.release(account.id)),
      },
    );
    return Object.assign(patron, { visit, fair: this });
  }

  /** The next time that the same hour comes. Nobody may be here. */
  nextDay(): void {
    this.clock.advance(24 * 60 * 60_000);
  }

  /** Copied there and back, as between threads. */
  private work(job: Job): unknown {
    const key = JSON.stringify(job);
    this.jobs.push(job.name);
    if (!jobsDone.has(key)) jobsDone.set(key, runJob(structuredClone(job)));
    return structuredClone(jobsDone.get(key));
  }
}

/** Someone at an arcade, who plays by script. */
export class Patron extends Person {
  fair!: Fair;
  visit!: Visit;
  /** What is left in their terminal, once the visit is over. */
  farewell: string | null = null;

  /** Each script is followed by whatever it was waiting for. */
  async plays(...scripts: string[]): Promise<this> {
    for (const script of scripts) {
      this.does(script);
      await this.fair.passes();
      await this.fair.passes();
    }
    return this;
  }

  /** From the menu and back to it, with a dart in the circle so many along each time. */
  playsDaily(tabs = 0): Promise<this> {
    return this.plays("d", `${`${"tab ".repeat(tabs)}space `.repeat(3)} wait 2s`, "wait 1s");
  }

  async backToMenu(): Promise<this> {
    for (let tries = 0; this.state.page !== "menu"; tries++) {
      if (tries > 8) throw new Error(`There is no way back from:\n${this.screen}`);
      await this.plays(/\by (end it|leave)/.test(this.screen) ? "y wait 1s" : "q wait 1s");
    }
    return this;
  }

  /** As when the link drops. */
  async drops(): Promise<void> {
    this.visit.lose();
    await this.fair.passes(500);
  }
}
