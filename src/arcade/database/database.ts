import { join } from "node:path";
import Sqlite from "libsql";
import { Refusal } from "../../engine/refusal";
import { newerFormat } from "../../storage/disk/envelope";
import { MIGRATIONS } from "./migrations";

type Value = string | number | Uint8Array | null;

/** How long to wait for `carnival admin`, or it for the server. */
const BUSY_MS = 5000;

const CAUSES: Record<string, string | undefined> = {
  SQLITE_FULL: "the arcade's disk is full",
  SQLITE_IOERR: "the arcade's disk is full, or failing",
  SQLITE_READONLY: "the arcade's disk cannot be written",
  SQLITE_BUSY: "the arcade's database is busy",
  SQLITE_CANTOPEN: "the arcade's database cannot be opened",
  SQLITE_NOTADB: "the arcade's database is not a database",
  SQLITE_CORRUPT: "the arcade's database is damaged",
};

export const databasePath = (folder: string): string => join(folder, "arcade.db");

/** Turns what can happen to any disk into a refusal, which names no file and so can be shown to a player. */
function refusing<Result>(action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    const { code = "" } = error as { code?: string };
    const cause = CAUSES[code.split("_", 2).join("_")];
    throw cause ? new Refusal(cause) : error;
  }
}

/** The arcade's SQLite file, brought up to date. Everything here waits for the disk. */
export class Database {
  private readonly sqlite: Sqlite.Database;
  private readonly statements = new Map<string, Sqlite.Statement<[Value[]]>>();

  constructor(path: string) {
    this.sqlite = new Sqlite(path, { timeout: BUSY_MS });
    refusing(() => {
      // A result is shown only once it is on the disk itself. What is deleted is overwritten.
      this.sqlite.exec(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = FAST",
      );
      if (this.version !== MIGRATIONS.length) this.transaction(() => this.migrate());
    });
  }

  all<Row>(sql: string, ...values: Value[]): Row[] {
    return refusing(() => this.prepared(sql).all(values) as Row[]);
  }

  one<Row>(sql: string, ...values: Value[]): Row | undefined {
    return this.all<Row>(sql, ...values)[0];
  }

  /** For a query whose one column is called `count`. */
  count(sql: string, ...values: Value[]): number {
    return this.one<{ count: number }>(sql, ...values)?.count ?? 0;
  }

  /** Returns the number of rows that it changed. */
  run(sql: string, ...values: Value[]): number {
    return refusing(() => this.prepared(sql).run(values).changes);
  }

  /** Not the library's own, whose rollback hides the error after which SQLite has rolled back by itself. */
  transaction<Result>(action: () => Result): Result {
    return refusing(() => {
      this.sqlite.exec("BEGIN IMMEDIATE");
      try {
        const result = action();
        this.sqlite.exec("COMMIT");
        return result;
      } finally {
        if (this.sqlite.inTransaction) this.sqlite.exec("ROLLBACK");
      }
    });
  }

  close(): void {
    this.statements.clear();
    this.sqlite.close();
  }

  private get version(): number {
    return this.count("SELECT user_version AS count FROM pragma_user_version");
  }

  private migrate(): void {
    const { version } = this;
    if (version > MIGRATIONS.length) throw newerFormat("the arcade's database", version, MIGRATIONS.length);
    for (const migration of MIGRATIONS.slice(version)) this.sqlite.exec(migration);
    this.sqlite.exec(`PRAGMA user_version = ${MIGRATIONS.length}`);
  }

  private prepared(sql: string): Sqlite.Statement<[Value[]]> {
    const statement = this.statements.get(sql) ?? this.sqlite.prepare<[Value[]]>(sql);
    this.statements.set(sql, statement);
    return statement;
  }
}
