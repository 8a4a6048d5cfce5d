import { join, posix } from "node:path";
import { inflateRawSync } from "node:zlib";
import { sum } from "../engine/numbers";
import { Refusal } from "../engine/refusal";
import type { Disk } from "../storage/disk/disk";
import { MEGABYTE, refuseLarger } from "../storage/disk/files";
import { replaysFolder, UNFINISHED } from "../storage/disk/folders";
import type { Changes, FileRow } from "./database/files";

/** The folder of an account's profile, settings, scores, saves and replays. It is nowhere on the server. */
export const ACCOUNT_FOLDER = "/";

export const MOST_FILE_BYTES = 3 * MEGABYTE;
/** Saves are held in memory, and read whenever the menu is. */
export const MOST_SAVES = { files: 10, bytes: 2 * MEGABYTE };
const MOST_REPLAYS = 60;

interface File {
  size: number;
  written: number;
  /** As it was written, or else as it was loaded. A replay has neither, once the database has it. */
  bytes?: Buffer;
  packed?: ArrayBuffer | null;
}

interface AccountFilesOptions {
  mostBytes: number;
  /** A file, by its key, has been written or removed. */
  changed(key: string): void;
  /** Gives a file that is not held. */
  load(key: string, use: (bytes: Uint8Array | undefined) => void): void;
}

/** Such as "unfinished/hockey-….json", however the system joins paths. */
export const keyOf = (path: string): string => path.replaceAll("\\", "/").replace(/^(\w:)?\/+/, "");

export const isReplay = (key: string): boolean => key.startsWith(`${keyOf(replaysFolder(ACCOUNT_FOLDER))}/`);
const isSave = (key: string): boolean => key.startsWith(`${UNFINISHED}/`);

/** One account's files, in memory, so that nothing waits. All its visits share it, as windows at home share a disk. */
export class AccountFiles {
  private readonly files: Map<string, File>;
  private lastWritten: number;

  constructor(
    rows: readonly FileRow[],
    private readonly options: AccountFilesOptions,
  ) {
    this.files = new Map(rows.map(({ path, ...file }) => [path, file]));
    this.lastWritten = Math.max(0, ...rows.map(({ written }) => written));
  }

  exists(path: string): boolean {
    return this.files.has(keyOf(path));
  }

  stampOf(path: string): string {
    return String(this.files.get(keyOf(path))?.written ?? "");
  }

  readBytes(path: string): Buffer {
    const { bytes, packed } = this.files.get(keyOf(path)) ?? {};
    if (bytes) return bytes;
    if (packed) return inflateRawSync(packed);
    throw new Refusal("That game is no longer kept.");
  }

  write(path: string, text: string | Buffer): void {
    const key = keyOf(path);
    refuseLarger(key, text, Math.min(MOST_FILE_BYTES, this.options.mostBytes));
    const bytes = Buffer.from(text);
    this.files.set(key, { size: bytes.length, written: ++this.lastWritten, bytes });
    this.options.changed(key);
    this.makeRoom(key);
  }

  remove(path: string): void {
    if (this.files.delete(keyOf(path))) this.options.changed(keyOf(path));
  }

  listNewestFirst(folders: string | readonly string[], name: RegExp): string[] {
    const isListed = (key: string): boolean =>
      [folders].flat().some((folder) => key === posix.join(keyOf(folder), posix.basename(key))) &&
      name.test(posix.basename(key));
    return this.oldestFirst(isListed)
      .reverse()
      .map((key) => join(ACCOUNT_FOLDER, key));
  }

  fetch(path: string, use: () => void): void {
    const file = this.files.get(keyOf(path));
    if (!file || file.bytes || file.packed) return use();
    this.options.load(keyOf(path), (bytes) => {
      if (bytes) file.bytes = Buffer.from(bytes);
      try {
        use();
      } finally {
        delete file.bytes;
      }
    });
  }

  /** As the database should have it. */
  changeOf(key: string): Changes["files"][number] {
    const { written = 0, bytes = null } = this.files.get(key) ?? {};
    return { path: key, written, bytes };
  }

  /** The database has it now. */
  stored({ path, written }: Changes["files"][number]): void {
    const file = this.files.get(path);
    if (isReplay(path) && file?.written === written) delete file.bytes;
  }

  private oldestFirst(isWanted: (key: string) => boolean): string[] {
    const found = [...this.files].filter(([key]) => isWanted(key));
    return found.sort(([, a], [, b]) => a.written - b.written).map(([key]) => key);
  }

  /** The oldest go first, and last of all those that the profile or a top ten names. */
  private makeRoom(kept: string): void {
    const bytesOf = (isCounted: (key: string) => boolean): number =>
      sum([...this.files].map(([key, { size }]) => (isCounted(key) ? size : 0)));
    this.evict(isSave, kept, (count) => count > MOST_SAVES.files || bytesOf(isSave) > MOST_SAVES.bytes);
    this.evict(
      isReplay,
      kept,
      (count) => count > MOST_REPLAYS || bytesOf(() => true) > this.options.mostBytes,
    );
  }

  private evict(
    isOfKind: (key: string) => boolean,
    kept: string,
    isTooMuch: (count: number) => boolean,
  ): void {
    const keys = this.oldestFirst(isOfKind);
    if (!isTooMuch(keys.length)) return;
    const isNamer = (key: string): boolean =>
      isOfKind === isSave ? key === "profile.json" : key.endsWith(".game");
    const names = this.oldestFirst(isNamer)
      .map((key) => this.readBytes(key).toString())
      .join();
    const isNamed = (key: string): number => Number(names.includes(posix.basename(key, ".json")));
    let count = keys.length;
    for (const key of keys.filter((each) => each !== kept).sort((a, b) => isNamed(a) - isNamed(b)))
      if (isTooMuch(count--)) this.remove(key);
  }
}

/** As the disk of one visit, whose guard must be round whatever follows a fetch. */
export function diskOf(files: AccountFiles, run: (use: () => void) => void): Disk {
  return {
    exists: (path) => files.exists(path),
    isPresent: (path) => files.exists(path),
    stampOf: (path) => files.stampOf(path),
    readBytes: (path) => files.readBytes(path),
    write: (path, text) => files.write(path, text),
    remove: (path) => files.remove(path),
    listNewestFirst: (folders, name) => files.listNewestFirst(folders, name),
    // Everything that uses it is on one thread.
    withLock: (_, action) => action(),
    fetch: (path, use) => files.fetch(path, () => run(use)),
  };
}
