// What an operator does to an arcade, whether or not it is running.
import { copyFileSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import type { Command } from "commander";
import { callServer } from "../arcade/control";
import {
  type Account,
  accountNamed,
  bannedAddresses,
  listAccounts,
  renameAccount,
  setAccountBan,
  setAddressBan,
} from "../arcade/database/accounts";
import { Database, databasePath } from "../arcade/database/database";
import { sourceOf } from "../arcade/gate";
import { Refusal } from "../engine/refusal";
import { counted, grouped, plain, quote } from "../engine/words";
import { hostKeyPath } from "../net/host-key";
import { isPresent, makeFolderFor, onFile } from "../storage/disk/files";
import { MAX_NAME_LENGTH } from "../storage/scores/leaderboard";
import { print, settleIn } from "../terminal/process";
import { padEnd } from "../ui/render/text";
import { arcadeFolderOf } from "./arcade-folder";

interface AdminFlags {
  data?: string;
  json?: true;
}

interface Admin {
  db: Database;
  folder: string;
  json: boolean;
  /** Where the command was typed. */
  from: string;
}

type Task = (admin: Admin, ...args: string[]) => string | Promise<string>;

const TASKS: Record<string, Task | undefined> = {
  status,
  players,
  backup,
  ban: (admin, who) => setBan(admin, who, true),
  unban: (admin, who) => setBan(admin, who, false),
  async rename({ db, folder }, who, typed) {
    const { id, name } = named(db, who);
    const renamed = renameAccount(db, id, typed);
    await callServer(folder);
    return `${name} is now ${renamed}.`;
  },
};

export async function runAdmin(command: Command): Promise<number> {
  const flags = command.optsWithGlobals<AdminFlags>();
  const [folder, from] = [arcadeFolderOf(flags), resolve()];
  if (!isPresent(databasePath(folder)))
    throw new Refusal(`${folder}: no arcade has been run here; name its folder with --data`);
  onFile(folder, "cannot be used", () => settleIn(folder));
  const db = new Database(databasePath(folder));
  await print(
    (await TASKS[command.name()]?.({ db, folder, from, json: flags.json === true }, ...command.args)) ?? "",
  );
  db.close();
  return 0;
}

function named(db: Database, name: string): Account {
  const account = accountNamed(db, name);
  if (!account) throw new Refusal(`nobody here is called ${quote(name)}`);
  return account;
}

async function status({ folder, json }: Admin): Promise<string> {
  const found = await callServer(folder);
  if (!found) throw new Refusal(`${folder}: its arcade is not running`);
  const { online, players, tables, tickLateness, memoryMb, uptimeSeconds, dropped, problem } = found;
  if (json) return JSON.stringify(found);
  return [
    `${grouped(online)} online; ${counted(tables, "game")} under way; ${counted(players, "account")} in all`,
    `Ticks are late by ${tickLateness.medianMs} ms, and 1 in 100 by ${tickLateness.p99Ms} ms`,
    `${grouped(memoryMb)} MB, after ${counted(Math.floor(uptimeSeconds / 60), "minute")}; ${counted(dropped, "connection")} dropped`,
    ...(problem ? [`Games cannot be stored: ${problem}`] : []),
  ].join("\n");
}

function players({ db, json }: Admin): string {
  const [accounts, addresses] = [listAccounts(db), bannedAddresses(db)];
  if (json) return JSON.stringify({ players: accounts, bannedAddresses: addresses });
  const lines = accounts.map(
    ({ name, created, seen, keys, isBanned }) =>
      `${padEnd(name, MAX_NAME_LENGTH + 2)}since ${created}, seen ${seen}, ${counted(keys, "key")}${isBanned ? ", banned" : ""}`,
  );
  return [...lines, ...addresses.map((address) => `${address} is banned`)].join("\n") || "Nobody yet.";
}

async function setBan({ db, folder }: Admin, who: string, isBanned: boolean): Promise<string> {
  const source = sourceOf(who);
  const account = source ? null : named(db, who);
  if (account) setAccountBan(db, account.id, isBanned);
  if (source) setAddressBan(db, source, isBanned);
  await callServer(folder);
  return `${account?.name ?? source} ${isBanned ? "is banned" : "may come in"}.`;
}

/** A folder that `serve --data` can use as it is. The database is copied as it was at one moment. */
function backup({ db, folder, from }: Admin, given: string): string {
  const target = resolve(from, given);
  if (isPresent(target)) throw new Refusal(`${target}: is there already, and is left alone`);
  makeFolderFor(databasePath(target));
  try {
    copyFileSync(hostKeyPath(folder), hostKeyPath(target));
    db.run("VACUUM INTO ?", databasePath(target));
  } catch (error) {
    // Half a backup would pass for a whole one.
    rmSync(target, { recursive: true, force: true });
    throw new Refusal(`${target}: cannot be written: ${(error as Error).message}`);
  }
  return `Backed up to ${plain(target)}`;
}
