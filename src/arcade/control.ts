// How `carnival admin` reaches a running server: a socket in its folder, which only those who may read that can open.
import { createHash } from "node:crypto";
import { once } from "node:events";
import { connect, createServer, type Server } from "node:net";
import { join, relative } from "node:path";
import { text } from "node:stream/consumers";
import { Refusal } from "../engine/refusal";
import { removeFile } from "../storage/disk/files";
import { platform } from "../terminal/process";
import type { LatenessReport } from "./lateness";

export interface Status {
  /** Visits, accounts, and games under way. */
  online: number;
  players: number;
  tables: number;
  /** Those of them that are between two people. */
  matches: number;
  tickLateness: LatenessReport;
  memoryMb: number;
  uptimeSeconds: number;
  /** Connections that were closed without a word, for coming too fast or too many. */
  dropped: number;
  /** Why games cannot be stored, if they cannot. */
  problem: string | null;
}

const ANSWER_MS = 10_000;

/** From the current folder, since a socket's path has only about a hundred bytes. Windows has named pipes instead. */
function pathIn(folder: string): string {
  return platform.os === "win32"
    ? `\\\\.\\pipe\\carnival-${createHash("sha1").update(folder).digest("hex")}`
    : relative("", join(folder, "control.sock"));
}

/** Whoever connects has the server look at its database again, and gets its status. The caller holds the folder's lock. */
export async function openControl(folder: string, report: () => Promise<Status>): Promise<Server> {
  if (platform.os !== "win32") removeFile(pathIn(folder));
  const server = createServer((socket) => {
    socket.on("error", () => socket.destroy());
    report().then(
      (status) => socket.end(JSON.stringify(status)),
      () => socket.destroy(),
    );
  });
  await once(server.listen(pathIn(folder)), "listening");
  return server;
}

/** Null if no server is running there. */
export async function callServer(folder: string): Promise<Status | null> {
  try {
    return JSON.parse(
      await text(connect({ path: pathIn(folder), signal: AbortSignal.timeout(ANSWER_MS) })),
    ) as Status;
  } catch (error) {
    const { code = "" } = error as NodeJS.ErrnoException;
    if (["ENOENT", "ECONNREFUSED"].includes(code)) return null;
    throw new Refusal(`${folder}: its server does not answer (${code || "no status"})`);
  }
}
