// A file that several games may change at once. A change that cannot be made now waits in a file of its own, and
// is made by whoever next finds the file usable. So nobody waits for a lock, and no result is lost.
import { dirname, join } from "node:path";
import type * as v from "valibot";
import { Refusal, tolerate } from "../../engine/refusal";
import type { Disk } from "./disk";
import { readEnvelope, writeEnvelope, type FileKind } from "./envelope";
import { waitingFolder } from "./folders";
import { check } from "./schema";

export interface SharedFile<Change extends object> {
  disk: Disk;
  path: string;
  /** How the names of its waiting changes begin, and what those hold. */
  prefix: string;
  waitingKind: FileKind;
  schema: v.GenericSchema<unknown, Change>;
  /** Is called under the lock. A kill may make it see a change twice. */
  rewrite(changes: Change[]): void;
}

/** Refuses only if the change can be neither made nor left waiting. Waiting ones are made in the order of `tag`. */
export function changeFile<Change extends object>(
  file: SharedFile<Change>,
  change: Change,
  tag: string,
): void {
  try {
    makeChanges(file, change);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    writeEnvelope(file.disk, waitingPath(file, tag), file.waitingKind, change);
    // Whoever had the lock may have looked for waiting changes just before this one was there.
    tolerate(() => makeChanges(file));
  }
}

interface Waiting<Change> {
  changes: Change[];
  /** Why they cannot be made, if there are any. */
  cause: string | null;
  /** Waiting files that are damaged. They are kept. */
  problems: string[];
}

/** Makes the changes that wait, if it can, and returns those that still do. */
export function catchUp<Change extends object>(file: SharedFile<Change>): Waiting<Change> {
  const waiting: Waiting<Change> = { changes: [], cause: null, problems: [] };
  if (listWaiting(file).length > 0)
    tolerate(
      () => makeChanges(file),
      (cause) => (waiting.cause = cause),
    );
  waiting.changes = listWaiting(file, (problem) => waiting.problems.push(problem)).map(
    ({ change }) => change,
  );
  return waiting;
}

/** Looks again after letting go of the lock, for the changes of those who found it taken. */
function makeChanges<Change extends object>(file: SharedFile<Change>, ...own: Change[]): void {
  const made = file.disk.withLock(file.path, () => {
    const waiting = listWaiting(file);
    file.rewrite([...waiting.map(({ change }) => change), ...own]);
    for (const { path } of waiting) file.disk.remove(path);
    return waiting.map(({ path }) => path);
  });
  // One that is still there after its removal must not be made for ever.
  if (listWaiting(file).some(({ path }) => !made.includes(path))) makeChanges(file);
}

function listWaiting<Change extends object>(
  file: SharedFile<Change>,
  report?: (problem: string) => void,
): { path: string; change: Change }[] {
  const name = new RegExp(`^${file.prefix}-.*\\.json$`);
  const paths =
    tolerate(() => file.disk.listNewestFirst(waitingFolder(dirname(file.path)), name), report) ?? [];
  return paths.sort().flatMap((path) => {
    // Another process may have made it since the listing.
    const change = tolerate(
      () => check(file.schema, readEnvelope(file.disk, path, file.waitingKind), path),
      (problem) => file.disk.exists(path) && report?.(problem),
    );
    return change ? [{ path, change }] : [];
  });
}

function waitingPath(
  { disk, path, prefix }: Pick<SharedFile<object>, "disk" | "path" | "prefix">,
  tag: string,
): string {
  for (let order = 0; ; order++) {
    const free = join(
      waitingFolder(dirname(path)),
      `${prefix}-${tag}-${String(order).padStart(3, "0")}.json`,
    );
    if (!disk.exists(free)) return free;
  }
}
