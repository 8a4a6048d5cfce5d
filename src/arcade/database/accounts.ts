// Who is who, and who is kept out.
import { randomInt } from "node:crypto";
import { Refusal } from "../../engine/refusal";
import { acceptedName, numbered, skeletonsOf } from "../names";
import { Database } from "./database";

export interface Account {
  id: number;
  name: string;
  /** Dates. */
  created: string;
  seen: string;
  keys: number;
  isBanned: boolean;
}

export const MOST_KEYS = 10;

const SELECT = `SELECT id, name, created, seen, is_banned AS isBanned,
  (SELECT count(*) FROM keys WHERE account = id) AS keys FROM accounts`;

function accountsWhere(db: Database, condition: string, ...values: (string | number)[]): Account[] {
  return db
    .all<Account>(`${SELECT} ${condition}`, ...values)
    .map((row) => ({ ...row, isBanned: Boolean(row.isBanned) }));
}

export const accountWithKey = (db: Database, key: string): Account | undefined =>
  accountsWhere(db, "WHERE id = (SELECT account FROM keys WHERE fingerprint = ?)", key)[0];

export const accountsWithIds = (db: Database, ids: readonly number[]): Account[] =>
  accountsWhere(db, "WHERE id IN (SELECT value FROM json_each(?))", JSON.stringify(ids));

/** The one with that very name comes first. */
const accountsLike = (db: Database, name: string): Account[] =>
  accountsWhere(
    db,
    "WHERE skeleton = ? OR capital_skeleton = ? ORDER BY name <> ?",
    ...skeletonsOf(name),
    name,
  );

/** Or with a name that passes for it. */
export const accountNamed = (db: Database, name: string): Account | undefined => accountsLike(db, name)[0];

/** The latest seen first. */
export const listAccounts = (db: Database): Account[] => accountsWhere(db, "ORDER BY seen DESC, id");

export const countAccounts = (db: Database): number => db.count("SELECT count(*) AS count FROM accounts");

/** A name that is taken gets a number, at random so that the thousandth "root" is no slower than the second. */
export function createAccount(
  db: Database,
  key: string,
  suggested: string,
  today: string,
): Account | undefined {
  return db.transaction(() => {
    // The same key may have come twice at once.
    if (accountWithKey(db, key)) return accountWithKey(db, key);
    let name = suggested;
    for (let most = 10; accountNamed(db, name); most *= 3) name = numbered(suggested, randomInt(2, most));
    db.run(
      "INSERT INTO accounts (name, skeleton, capital_skeleton, created, seen) VALUES (?, ?, ?, ?, ?)",
      ...[name, ...skeletonsOf(name), today, today],
    );
    db.run("INSERT INTO keys VALUES (?, last_insert_rowid())", key);
    return accountWithKey(db, key);
  });
}

export function noteSeen(db: Database, id: number, today: string): void {
  db.run("UPDATE accounts SET seen = ?1 WHERE id = ?2 AND seen < ?1", today, id);
}

/** Returns the name as it is kept. */
export function renameAccount(db: Database, id: number, typed: string): string {
  const name = acceptedName(typed);
  db.transaction(() => {
    const holder = accountsLike(db, name).find((account) => account.id !== id);
    if (holder) throw new Refusal(`That is too like the name of ${holder.name}.`);
    db.run(
      "UPDATE accounts SET name = ?, skeleton = ?, capital_skeleton = ? WHERE id = ?",
      ...[name, ...skeletonsOf(name), id],
    );
  });
  return name;
}

export function deleteAccount(db: Database, id: number): void {
  db.run("DELETE FROM accounts WHERE id = ?", id);
}

/** A key that has only looked in has an account too, which it gives up. Returns the one that it now opens. */
export function linkKey(db: Database, key: string, id: number): Account {
  return db.transaction(() => {
    const [own, target] = [accountWithKey(db, key), ...accountsWithIds(db, [id])];
    if (!target) throw new Refusal("That account has been deleted.");
    if (own?.id === id) return target;
    if (own?.keys === 1) {
      if (db.count("SELECT count(*) AS count FROM files WHERE account = ? AND path LIKE '%/%'", own.id) > 0)
        throw new Refusal(
          `This key has played as ${own.name}. Delete that account first, or use another key.`,
        );
      deleteAccount(db, own.id);
    }
    if (target.keys >= MOST_KEYS) throw new Refusal(`An account has at most ${MOST_KEYS} keys.`);
    db.run("INSERT OR REPLACE INTO keys VALUES (?, ?)", key, id);
    return target;
  });
}

/** Its results leave the boards for as long as it lasts. */
export function setAccountBan(db: Database, id: number, isBanned: boolean): void {
  db.transaction(() => {
    db.run("UPDATE accounts SET is_banned = ? WHERE id = ?", Number(isBanned), id);
    db.run("UPDATE results SET is_hidden = ? WHERE account = ?", Number(isBanned), id);
  });
}

export function setAddressBan(db: Database, address: string, isBanned: boolean): void {
  db.run(
    isBanned
      ? "INSERT OR IGNORE INTO banned_addresses VALUES (?)"
      : "DELETE FROM banned_addresses WHERE address = ?",
    address,
  );
}

export const bannedAddresses = (db: Database): string[] =>
  db.all<{ address: string }>("SELECT address FROM banned_addresses").map(({ address }) => address);
