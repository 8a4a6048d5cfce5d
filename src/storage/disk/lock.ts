import { mkdirSync, rmdirSync, statSync } from "node:fs";
import { lockSync } from "proper-lockfile";
import { Refusal } from "../../engine/refusal";
import { makeFolderFor, onFile } from "./files";

/** A lock is held for milliseconds, so one whose date is this far from now was left by a killed process. */
const STALE_MS = 5_000;

/** The library redates a lock so that it can be held for long. Ours never are, and some mounts refuse it. */
const WITHOUT_REDATING = { mkdirSync, rmdirSync, statSync, utimesSync: (): void => undefined };

/** Another process is changing the file, and will soon be done. */
export class Locked extends Refusal {}

/** Runs `action` while no other game, in any process, is changing the file. It never waits: it throws `Locked`. */
export function withLock<Result>(path: string, action: () => Result): Result {
  makeFolderFor(path);
  const release = onFile(path, "cannot be locked", () => acquire(path));
  try {
    return action();
  } finally {
    onFile(path, "cannot be unlocked", release);
  }
}

function acquire(path: string): () => void {
  const lockfilePath = `${path}.lock`;
  // A file is dated by the real clock. The library clears an old lock, but would honour one from the future until that day came.
  const dated = statSync(lockfilePath, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (dated > Date.now() + STALE_MS) rmdirSync(lockfilePath);
  try {
    return lockSync(path, { realpath: false, stale: STALE_MS, lockfilePath, fs: WITHOUT_REDATING });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ELOCKED") throw error;
    throw new Locked(`${path}: is locked by another game`);
  }
}
