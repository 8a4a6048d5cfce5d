import {
  closeSync,
  lstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readlinkSync,
  readSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { getSystemErrorMap } from "node:util";
import writeFileAtomic from "write-file-atomic";
import { Refusal } from "../engine/refusal";

export const MEGABYTE = 1_000_000;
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

/** Reads in pieces, so that a huge file or an endless device is refused as soon as it passes the limit. */
export function readTextBytes(path: string, maxBytes: number): Buffer {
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
  const bytes = Buffer.concat(chunks);
  if (bytes.includes(0)) {
    const line = bytes.toString("latin1", 0, bytes.indexOf(0)).split("\n").length;
    throw new Refusal(`${path}:${line}: binary or UTF-16 data; save the file as plain UTF-8 text`);
  }
  return bytes;
}

export function readText(path: string, maxBytes: number): string {
  return new TextDecoder().decode(readTextBytes(path, maxBytes));
}

export interface WriteOptions {
  /** The limit of whatever reads the file, which must never be handed one that it would refuse. */
  maxBytes?: number;
  mode?: number;
}

/** The old file stays whole until the new one is completely on disk. */
export function writeText(
  path: string,
  text: string | Buffer,
  { maxBytes = Infinity, mode }: WriteOptions = {},
): void {
  if (Buffer.byteLength(text) > maxBytes)
    throw new Refusal(`${path}: would pass the limit of ${maxBytes / MEGABYTE} MB`);
  makeFolderFor(path);
  // The library would replace a link to nothing, which may only be waiting for its disk.
  isPresent(path);
  // The library's own write ignores a disk that fills part-way, and would put the half in place of the whole.
  const tmpfileCreated = (temporary: string): void => writeFileSync(temporary, text);
  onFile(path, "cannot be written", () => writeFileAtomic.sync(path, "", { mode, tmpfileCreated }));
}

export function makeFolderFor(path: string): void {
  // Given a relative path in a folder that has been deleted, mkdirSync never returns.
  onFile(path, "cannot be written", () => mkdirSync(resolve(dirname(path)), { recursive: true }));
}

export function removeFile(path: string): void {
  onFile(path, "cannot be removed", () => rmSync(path, { force: true }));
}

/** The paths of the files whose names match, newest first. A folder that has not been made yet has none. */
export function listNewestFirst(folder: string, name: RegExp): string[] {
  if (!isPresent(folder)) return [];
  return onFile(folder, "cannot be read", () =>
    readdirSync(folder)
      .filter((file) => name.test(file))
      .map((file) => join(folder, file))
      .map((path) => ({ path, time: lstatSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0 }))
      .sort((a, b) => b.time - a.time || (a.path < b.path ? 1 : -1))
      .map(({ path }) => path),
  );
}

/** The folder of boards and charts that comes with the program. */
export const DATA_FOLDER = join(__dirname, "..", "..", "data");
