import { MOST_FILE_BYTES } from "./account-files";
import { Locker, type LockerServices } from "./locker";
import type { Log } from "./log";

/** With a full disk, so many lockers of people who have left are held for it, and then the oldest is given up. */
const MOST_LEFT = 200;

interface Held {
  opening: Promise<Locker>;
  locker?: Locker;
  users: number;
}

/** The lockers in memory: one for each account that is here, or whose games are still being stored. */
export class Lockers {
  /** Why the last try at storing failed, if it did. */
  problem: string | null = null;
  private readonly held = new Map<number, Held>();
  private readonly services: LockerServices;

  constructor(
    services: Omit<LockerServices, "tried">,
    private readonly log: Log,
  ) {
    this.services = { ...services, tried: (problem) => this.tried(problem) };
  }

  forVisitor(): Locker {
    return new Locker(null, [], {
      ...this.services,
      mostBytes: Math.min(MOST_FILE_BYTES, this.services.mostBytes),
    });
  }

  /** Each call needs its `release`, even if it rejects. */
  open(account: number): Promise<Locker> {
    const held: Held = this.held.get(account) ?? {
      users: 0,
      opening: this.services
        .ask("listFiles", account)
        .then((rows) => (held.locker = new Locker(account, rows, this.services))),
    };
    held.users++;
    this.held.set(account, held);
    return held.opening;
  }

  release(account: number): void {
    const held = this.held.get(account);
    if (held) held.users--;
    this.tidy();
  }

  /** One account's, or everyone's. */
  async flush(account?: number): Promise<void> {
    const chosen = [...this.held].filter(([id]) => id === (account ?? id));
    await Promise.all(chosen.map(([, { locker }]) => locker?.flush()));
  }

  /** Returns how many accounts have games that could not be stored. */
  async close(): Promise<number> {
    await this.flush();
    const lockers = [...this.held.values()].flatMap(({ locker }) => locker ?? []);
    for (const locker of lockers) locker.close();
    return lockers.filter(({ isStored }) => !isStored).length;
  }

  private tried(problem: string | null): void {
    if (problem && !this.problem) this.log.error({ event: "cannot store", problem });
    if (this.problem && !problem) this.log.info({ event: "storing again" });
    this.problem = problem;
    this.tidy();
  }

  private tidy(): void {
    const left = [...this.held].filter(([, { users }]) => users === 0);
    left.forEach(([account, { locker }], index) => {
      const isLost = locker?.problem && left.length - index > MOST_LEFT;
      if (locker && !locker.isStored && !isLost) return;
      if (isLost) this.log.error({ event: "games lost", account });
      locker?.close();
      this.held.delete(account);
    });
  }
}
