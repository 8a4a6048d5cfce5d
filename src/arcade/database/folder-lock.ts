import { join } from "node:path";
import Sqlite from "libsql";
import { Refusal } from "../../engine/refusal";

/**
 * Refuses a folder that another server has, and returns the way to let go of it. SQLite's lock is the system's own,
 * so it ends with the process, even after `kill -9`.
 */
export function lockFolder(folder: string): () => void {
  const lock = new Sqlite(join(folder, "server.lock"), { timeout: 0 });
  try {
    lock.exec("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE");
  } catch (error) {
    if ((error as { code?: string }).code !== "SQLITE_BUSY") throw error;
    throw new Refusal(`${folder}: another arcade is running on this folder`);
  }
  return () => void lock.close();
}
