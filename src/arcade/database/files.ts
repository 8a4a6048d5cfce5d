// An account's files.
import { deflateRawSync, inflateRawSync } from "node:zlib";
import { type BoardResult, enterResult } from "./boards";
import { Database } from "./database";

export interface FileRow {
  path: string;
  /** Before it was deflated. */
  size: number;
  /** Tells the order in which they were written. */
  written: number;
  /** Null for a replay, which is read when it is asked for. */
  packed: ArrayBuffer | null;
}

/** All that one turn of a game changed, to be kept whole or not at all. */
export interface Changes {
  /** A null `bytes` removes it. */
  files: { path: string; written: number; bytes: Uint8Array | null }[];
  results: BoardResult[];
}

export const listFiles = (db: Database, account: number): FileRow[] =>
  db.all(
    "SELECT path, size, written, iif(path LIKE 'replays/%', NULL, packed) AS packed FROM files WHERE account = ?",
    account,
  );

export function readFile(db: Database, account: number, path: string): Uint8Array | undefined {
  const row = db.one<{ packed: ArrayBuffer }>(
    "SELECT packed FROM files WHERE account = ? AND path = ?",
    account,
    path,
  );
  return row && inflateRawSync(row.packed);
}

/** For an account that has been deleted meanwhile, it does nothing. */
export function storeChanges(db: Database, account: number, { files, results }: Changes): void {
  db.transaction(() => {
    for (const { path, written, bytes } of files) {
      if (!bytes) db.run("DELETE FROM files WHERE account = ? AND path = ?", account, path);
      else
        db.run(
          "INSERT OR REPLACE INTO files SELECT id, ?, ?, ?, ? FROM accounts WHERE id = ?",
          ...[path, bytes.length, written, deflateRawSync(bytes), account],
        );
    }
    for (const result of results) enterResult(db, account, result);
  });
}
