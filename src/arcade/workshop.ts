import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import { type Intercept, intercepting, type Job, type Workshop } from "../engine/slow-work";
import type { Later } from "./later";
import type { Log } from "./log";

const MOST_RESULTS = 500;

/** Stops a probe at slow work that has not been done. */
class NotDone extends Error {
  constructor(
    readonly job: Job,
    readonly key: string,
  ) {
    super(job.name);
  }
}

const digestOf = (key: string): string => createHash("sha1").update(key).digest("base64");

/** The slow work that other threads have done, for everyone. */
export class Workbench {
  private readonly results = new LRUCache<string, { value: unknown }, Job>({
    max: MOST_RESULTS,
    ignoreFetchAbort: true,
    fetchMethod: async (_, __, { context }) => ({ value: await this.work(context) }),
  });

  constructor(
    private readonly work: (job: Job) => Promise<unknown>,
    private readonly log: Log,
  ) {}

  /** For all that a visit does. Work that no probe foresaw is done on the spot, which is slow but right. */
  readonly recall: Intercept = (job, key, compute) => {
    const known = this.results.get(digestOf(key));
    if (!known) this.log.warn({ event: "slow work", job: job.name });
    return known ? known.value : compute();
  };

  /** Null if `probe` needs nothing more. Otherwise, the way to have its next job done. */
  missingFor(probe: () => unknown): (() => Promise<unknown>) | null {
    const demand: Intercept = (job, key) => {
      const known = this.results.get(digestOf(key));
      if (!known) throw new NotDone(job, digestOf(key));
      return known.value;
    };
    try {
      intercepting(demand, probe);
      return null;
    } catch (error) {
      if (!(error instanceof NotDone)) throw error;
      return () => this.results.fetch(error.key, { context: error.job });
    }
  }
}

/** One visit's use of the workbench: a job at a time, and only its latest wish is kept, so that it cannot fill the queue. */
export class VisitWorkshop implements Workshop {
  private wish: { probe: () => unknown; ready: () => void } | null = null;
  private isWorking = false;

  constructor(
    private readonly bench: Workbench,
    private readonly later: Later,
  ) {}

  isReady(probe: () => unknown, ready: () => void): boolean {
    const next = this.bench.missingFor(probe);
    if (!next) return true;
    this.wish = { probe, ready };
    if (!this.isWorking) this.later(next(), () => this.done());
    this.isWorking = true;
    return false;
  }

  private done(): void {
    const { wish } = this;
    [this.wish, this.isWorking] = [null, false];
    if (wish && this.isReady(wish.probe, wish.ready)) wish.ready();
  }
}
