// The two threads beside the one that ticks: one waits for the disk, and one does the slow work.
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { Piscina } from "piscina";
import { MINUTE_MS } from "../engine/calendar";
import { clamp } from "../engine/numbers";
import { Refusal } from "../engine/refusal";
import type { Job } from "../engine/slow-work";
import { BIN_FOLDER } from "../storage/disk/files";
import type { Ask, QueryName } from "./database/queries";

export type Task = { job: Job } | { database: string; query: QueryName; args: unknown[] };
/** A refusal would not come through as itself. */
export type Answer = { value: unknown } | { refusal: string };

export interface Threads {
  ask: Ask;
  work(job: Job): Promise<unknown>;
  close(): Promise<void>;
}

const LAUNCHER = join(BIN_FOLDER, "worker.js");
const MOST_WORKERS = 3;

export function startThreads(database: string): Threads {
  const pool = (options: object): Piscina<Task, Answer> =>
    new Piscina({
      filename: LAUNCHER,
      minThreads: 1,
      recordTiming: false,
      resourceLimits: { maxYoungGenerationSizeMb: 8 },
      ...options,
    });
  // One thread, so that queries keep their order.
  const clerk = pool({ maxThreads: 1 });
  const workers = pool({
    maxThreads: clamp(availableParallelism() - 1, 1, MOST_WORKERS),
    idleTimeout: MINUTE_MS,
    niceIncrement: 10,
  });
  const valueOf = (answer: Answer): unknown => {
    if ("refusal" in answer) throw new Refusal(answer.refusal);
    return answer.value;
  };
  return {
    ask: ((query, ...args) => clerk.run({ database, query, args }).then(valueOf)) as Ask,
    work: (job) => workers.run({ job }).then(valueOf),
    close: async () => void (await Promise.all([clerk.close(), workers.destroy()])),
  };
}
