import type { Cancel, Clock } from "../engine/clock";
import { Refusal } from "../engine/refusal";
import { AccountFiles, isReplay } from "./account-files";
import type { BoardResult } from "./database/boards";
import type { Changes, FileRow } from "./database/files";
import type { Ask } from "./database/queries";

/** What is not a result waits this long, for whatever follows it. */
const GATHERING_MS = 250;
const RETRY_MS = 5000;

export interface LockerServices {
  clock: Clock;
  ask: Ask;
  mostBytes: number;
  /** After each try at storing: why it failed, or null. */
  tried(problem: string | null): void;
}

/** An account's files and its results, and their way into the database. A visitor's go nowhere. */
export class Locker {
  readonly files: AccountFiles;
  /** Why what has been played is not stored yet, if it cannot be. */
  problem: string | null = null;
  /** Told after each try at storing. */
  readonly listeners = new Set<() => void>();
  private readonly changed = new Set<string>();
  private results: BoardResult[] = [];
  private storing: { changes: Changes; done: Promise<void> } | null = null;
  private cancelTimer: Cancel | null = null;

  constructor(
    private readonly account: number | null,
    rows: readonly FileRow[],
    private readonly services: LockerServices,
  ) {
    this.files = new AccountFiles(rows, {
      mostBytes: services.mostBytes,
      changed: (key) => this.note(key),
      load: (key, use) => void services.ask("readFile", account ?? 0, key).then(use, () => use(undefined)),
    });
  }

  /** True from a game's end until the disk has it, or has refused it. Nothing is shown meanwhile. */
  get isSettling(): boolean {
    const keys = [...this.changed, ...(this.storing?.changes.files.map(({ path }) => path) ?? [])];
    return this.problem === null && keys.some(isReplay);
  }

  get isStored(): boolean {
    return this.changed.size === 0 && this.results.length === 0 && !this.storing;
  }

  /** It is stored with the game's other changes. */
  enter(result: BoardResult): void {
    if (this.account === null) return;
    this.results.push(result);
    this.storeAfter(0);
  }

  /** Tries once more, now. */
  async flush(): Promise<void> {
    await this.storing?.done;
    this.store();
    await this.storing?.done;
  }

  /** Gives up on whatever is not stored. */
  close(): void {
    this.cancelTimer?.();
  }

  private note(key: string): void {
    if (this.account === null) return;
    this.changed.add(key);
    if (isReplay(key)) this.storeAfter(0);
    else if (!this.cancelTimer) this.storeAfter(GATHERING_MS);
  }

  private storeAfter(milliseconds: number): void {
    this.cancelTimer?.();
    this.cancelTimer = this.services.clock.after(milliseconds, () => this.store());
  }

  private store(): void {
    const { account } = this;
    this.cancelTimer?.();
    this.cancelTimer = null;
    if (account === null || this.storing || this.isStored) return;
    const changes = {
      files: [...this.changed].map((key) => this.files.changeOf(key)),
      results: this.results,
    };
    this.changed.clear();
    this.results = [];
    const done = this.services.ask("storeChanges", account, changes).then(
      () => this.finish(changes, null),
      (error: Error) =>
        this.finish(changes, error instanceof Refusal ? error.message : "the arcade's database has failed"),
    );
    this.storing = { changes, done };
  }

  private finish({ files, results }: Changes, problem: string | null): void {
    this.storing = null;
    this.problem = problem;
    if (problem) {
      for (const { path } of files) this.changed.add(path);
      this.results.unshift(...results);
    } else {
      for (const file of files) this.files.stored(file);
    }
    if (!this.isStored) this.storeAfter(problem ? RETRY_MS : this.isSettling ? 0 : GATHERING_MS);
    this.services.tried(problem);
    for (const listener of [...this.listeners]) listener();
  }
}
