import {
  closeSync,
  lstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readlinkSync,
  readSync,
  statSync,
  unlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { getSystemErrorMap } from "node:util";
import { decode } from "whatwg-encoding";
import writeFileAtomic from "write-file-atomic";
import { Refusal, tolerate } from "../../engine/refusal";
import type { WriteOptions } from "./disk";

export const MEGABYTE = 1_000_000;
/** A game that is saving holds its frame for these, so a longer block is left to the backlog. */
const RENAME_PAUSES_MS = [5, 10, 20, 40];
const CHUNK_BYTES = 65_536;

/** Runs file operations, and turns the system's errors into refusals that name the file. */
export function onFile<Result>(path: string, failure: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    const { errno } = error as NodeJS.ErrnoException;
    if (errno === undefined) throw error;
    throw new Refusal(`${path}: ${failure}: ${getSystemErrorMap().get(errno)?.[1] ?? `error ${errno}`}`);
  }
}

/** False only if there really is no such file. One that cannot be reached, or a link to nothing, is refused. */
export function isPresent(path: string, absences: readonly string[] = ["ENOENT"]): boolean {
  return onFile(path, "cannot be read", () => {
    try {
      statSync(path);
      return true;
    } catch (error) {
      const { code = "" } = error as NodeJS.ErrnoException;
      if (!absences.includes(code)) throw error;
      if (code !== "ENOENT" || dirname(path) === path) return false;
    }
    if (isPresent(dirname(path)) && lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink())
      throw new Refusal(`${path}: is a link to ${readlinkSync(path)}, which is not there`);
    return false;
  });
}

/** It changes when the file or the folder does. */
export function stampOf(path: string): string {
  const stats = tolerate(() =>
    onFile(path, "cannot be read", () => statSync(path, { throwIfNoEntry: false })),
  );
  return stats ? `${stats.ino} ${stats.size} ${stats.ctimeMs}` : "";
}

/** Reads in pieces, so that a huge file or an endless device is refused as soon as it passes the limit. */
export function readBytes(path: string, maxBytes: number): Buffer {
  const chunks: Buffer[] = [];
  onFile(path, "cannot be read", () => {
    const file = openSync(path, "r");
    try {
      for (let total = 0, count = 1; count > 0; total += count) {
        if (total > maxBytes)
          throw new Refusal(`${path}: larger than the limit of ${maxBytes / MEGABYTE} MB`);
        const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
        count = readSync(file, chunk);
        chunks.push(chunk.subarray(0, count));
      }
    } finally {
      closeSync(file);
    }
  });
  return Buffer.concat(chunks);
}

/** UTF-8, unless a byte-order mark says otherwise. */
export function textOf(bytes: Buffer, path: string): string {
  const text = decode(bytes, "UTF-8");
  if (!text.includes("\0")) return text;
  const line = text.slice(0, text.indexOf("\0")).split("\n").length;
  throw new Refusal(
    `${path}:${line}: binary data, or UTF-16 with no byte-order mark; save the file as UTF-8 text`,
  );
}

export const readText = (path: string, maxBytes: number): string => textOf(readBytes(path, maxBytes), path);

export function refuseLarger(path: string, text: string | Buffer, maxBytes: number): void {
  if (Buffer.byteLength(text) > maxBytes)
    throw new Refusal(`${path}: would pass the limit of ${maxBytes / MEGABYTE} MB`);
}

/** The old file stays whole until the new one is completely on disk. */
export function writeText(
  path: string,
  text: string | Buffer,
  { maxBytes = Infinity, mode }: WriteOptions = {},
): void {
  refuseLarger(path, text, maxBytes);
  makeFolderFor(path);
  // The library would replace a link to nothing, which may only be waiting for its disk.
  isPresent(path);
  // The library's own write ignores a disk that fills part-way, and would put the half in place of the whole.
  const tmpfileCreated = (temporary: string): void => writeFileSync(temporary, text);
  onFile(path, "cannot be written", () =>
    retryingRename(() => writeFileAtomic.sync(path, "", { mode, tmpfileCreated })),
  );
}

/** On Windows a virus scanner or an indexer that has the old file open blocks the rename for a moment. */
function retryingRename(write: () => void): void {
  for (const pause of RENAME_PAUSES_MS) {
    try {
      return write();
    } catch (error) {
      const { syscall, code = "" } = error as NodeJS.ErrnoException;
      if (syscall !== "rename" || !["EPERM", "EACCES", "EBUSY"].includes(code)) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
  write();
}

export function makeFolderFor(path: string): void {
  // Given a relative path in a folder that has been deleted, mkdirSync never returns.
  onFile(path, "cannot be written", () => mkdirSync(resolve(dirname(path)), { recursive: true }));
}

/** Not by `rmSync`, which in some Nodes on Windows does nothing if the path is not ASCII. */
export function removeFile(path: string): void {
  onFile(path, "cannot be removed", () => {
    try {
      unlinkSync(path);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
    }
  });
}

/** The paths of the files whose names match, newest first. A folder that has not been made yet has none. */
export function listNewestFirst(folders: string | readonly string[], name: RegExp): string[] {
  const filesIn = (folder: string): { path: string; time: number }[] =>
    readdirSync(folder)
      .filter((file) => name.test(file))
      .map((file) => join(folder, file))
      .map((path) => ({ path, time: lstatSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0 }));
  return [folders]
    .flat()
    .flatMap((folder) => (isPresent(folder) ? onFile(folder, "cannot be read", () => filesIn(folder)) : []))
    .sort((a, b) => b.time - a.time || (a.path < b.path ? 1 : -1))
    .map(({ path }) => path);
}

/** The folder of boards and charts that comes with the program. */
export const DATA_FOLDER = join(__dirname, "..", "..", "..", "data");
/** The files that its threads and its child begin in. */
export const BIN_FOLDER = join(DATA_FOLDER, "..", "bin");
