import { lockSync } from "proper-lockfile";
import { Refusal } from "../engine/refusal";
import { makeFolderFor, onFile } from "./files";

/** A lock this old was left by a process that was killed. */
const STALE_MS = 5_000;
const PATIENCE_MS = 20_000;
const RETRY_MS = 15;

/** Runs `action` while no other game, in any process, is changing the file. */
export function withLock<Result>(path: string, action: () => Result): Result {
  makeFolderFor(path);
  const release = onFile(path, "cannot be written", () => acquire(path));
  try {
    return action();
  } finally {
    onFile(path, "cannot be unlocked", release);
  }
}

/** The library retries only asynchronously, and a win has to be on disk before the next key is read. */
function acquire(path: string): () => void {
  const sleeper = new Int32Array(new SharedArrayBuffer(4));
  for (let waited = 0; waited < PATIENCE_MS; waited += RETRY_MS) {
    try {
      return lockSync(path, { realpath: false, stale: STALE_MS });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ELOCKED") throw error;
      Atomics.wait(sleeper, 0, 0, RETRY_MS);
    }
  }
  throw new Refusal(`${path}: another program has kept it locked for ${PATIENCE_MS / 1000} seconds`);
}
