// All that a server asks of its database, from another thread.
import * as accounts from "./accounts";
import * as boards from "./boards";
import { Database } from "./database";
import * as files from "./files";
import * as matches from "./matches";
import * as underWay from "./under-way";

const QUERIES = { ...accounts, ...boards, ...files, ...matches, ...underWay };

type Queries = {
  [
    Name in keyof typeof QUERIES as (typeof QUERIES)[Name] extends (...args: never[]) => unknown
      ? Name
      : never
  ]: (typeof QUERIES)[Name];
};
type ArgumentsOf<Name extends keyof Queries> =
  Parameters<Queries[Name]> extends [Database, ...infer Rest] ? Rest : never;

/** Queries are answered in the order in which they were asked. Rejects with a refusal if the disk is to blame. */
export type Ask = <Name extends keyof Queries>(
  name: Name,
  ...args: ArgumentsOf<Name>
) => Promise<ReturnType<Queries[Name]>>;

export function runQuery(db: Database, name: keyof Queries, args: unknown[]): unknown {
  return (QUERIES[name] as (db: Database, ...args: unknown[]) => unknown)(db, ...args);
}

export type QueryName = keyof Queries;
